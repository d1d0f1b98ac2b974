## The language

# This language's name for itself. The window also uses it to see whether a font has the script.
language-name = English
# Its name in English, for when no font has the script.
language-name-in-english = English
language-heading = Language
language-of-system = The system's language
# Not shown in English. Once native speakers have checked a language, say so here.
language-made-by = This translation was made by a language model, and may have mistakes.
language-no-font = No installed font has the letters of { $language }, so the window is in English. Install one, such as a Noto font, and start Culica again.
language-file-error = Line { $line } of { $path } cannot be read, so its message was left out.
language-folder-error = { $path } is not named with a language's tag, such as it or pt-BR.
