## Refusals: how one is put together
##
## A refusal reads "games.pgn, game 2, line 9: the cause". A cause has no capital and no full stop, since it may follow
## a colon. Both are added where it stands alone. The numbers of places are text, and cannot choose a plural.

file-error-at = { $place }: { $cause }
# A wide place, and a narrower one within it.
file-place-within = { $outer }, { $inner }
# $hint is a likely explanation.
file-error-with-hint = { $cause } ({ $hint })
file-place-game = game { $number }
file-place-line = line { $number }
file-place-line-and-column = line { $line }, column { $column }
file-place-position = the position on line { $line }
# $text is a move of CuChess, as the file has it.
file-place-move = move { $number }, { $text }
# $text is what one player did in CuBar, as the file has it.
file-place-turn = turn { $number }, { $text }
# "moves" is the name of a field in the file. Keep it.
file-place-entry = entry { $number } of "moves"
# A tag is a line such as [FEN "…"] at the head of a game. $name is its name.
pgn-place-tag = the { $name } tag

## Refusals: the disk

# $text is the system's own account, which is mostly in English. Name each cause in your own words, with $text after
# it in brackets.
file-system-error =
    { $kind ->
        [not-found] { $text }
        [permission-denied] { $text }
        [disk-full] { $text }
        [read-only-disk] { $text }
        [is-a-folder] { $text }
       *[other] { $text }
    }
file-read-only = the file is read-only
file-is-folder = this is a folder, not a file
# "cuchess" and "cubar" are words that one types. Keep them.
file-no-such-source = there is no such file, and this is not a position, cuchess or cubar

## Refusals: any file or pasted text

file-too-large = larger than the limit of 64 MB a file
file-too-many-moves = more than the limit of 100,000 moves in one game, variations included
file-too-deep = variations are nested more than the limit of 100 deep
file-too-many-tags = more than the limit of 1,000,000 tags in one game
file-newer-format = this is format { $format }, from a newer version of Culica than this one
file-is-puzzle-book = this is a puzzle book, not a game: open it in the window
file-not-text =
    { $kind ->
        [picture] this is a picture, not plain text
        [pdf] this is a PDF document, not plain text
        [rich-text] this is rich text, not plain text
        [archive-or-office] this is an archive or an office document, not plain text
        [office] this is an office document, not plain text
        [archive] this is an archive, not plain text
       *[binary] this is binary data, not plain text
    }
file-empty = this is empty: it holds no game and no position
# $count only chooses the plural. $total is the same number, to be shown.
file-no-such-game =
    { $count ->
        [1] there is no game { $number }: this holds only one game
       *[other] there is no game { $number }: this holds only { $total } games
    }
file-cubar-players = CuBar is for two to four players
file-position-too-long = this is far too long for a position
# "agreed" is a draw by agreement, and "adjudicated" an arbiter's ruling. In CuBar, "out" is that a player has no pegs
# left, and "blocked" that nobody can place.
file-game-over =
    { $status ->
        [checkmate] the game is already over (checkmate)
        [stalemate] the game is already over (stalemate)
        [insufficient-material] the game is already over (insufficient-material)
        [agreed] the game is already over (agreed)
        [resigned] the game is already over (resigned)
        [timeout] the game is already over (timeout)
        [adjudicated] the game is already over (adjudicated)
        [out] the game is already over (out)
        [blocked] the game is already over (blocked)
       *[other] the game is already over
    }

## Refusals: .culica files and other JSON
##
## A word in straight quotes is the name of a field in the file. Keep it.

file-json-no-format = this JSON is not a Culica file: it has no "format" number from 1
file-json-cut-off = the file is cut off before its end
file-json-syntax = this is not JSON: look for a wrong comma, quote or bracket
# $text says in English which value is missing or wrong, and where. Put your own words for "a value is missing or
# wrong" before it.
file-json-value = { $text }
# Keep "cuchess" and "cubar".
file-unknown-game = { $text } is neither cuchess nor cubar
file-not-cubar-position = this is no position of CuBar
file-no-bag = a CuBar game needs the order of its bag
# The four letters stand for colours in every language. Keep them.
file-not-a-peg = { $letter } is not r, y, g or b
# $count only chooses the plural. $total is the same number, to be shown.
file-no-such-entry =
    { $count ->
       *[other] there is no entry { $number } among { $total } moves
    }
file-entry-not-earlier = entry { $number } is not an earlier one
# "It" is an entry in the list of moves.
file-entry-no-move = it has no "move"
# "One" is a result. Keep "resigned", "agreed", "timeout" and "adjudicated", which are values in the file.
file-bad-result = only CuChess has one, and it is resigned with a winner, agreed with none, timeout or adjudicated
file-too-many-seats = there are more seats than any game has
# Both numbers count seats: those in the file, and those of its position.
file-wrong-seat-count = there are { $found }, and the game has { $wanted }
# "It" is a match of several rounds.
file-bad-series = it needs a round from 1 to "rounds", and points for each seat
file-not-a-time = { $text } is not a time such as 2025-03-31T19:30:00Z
file-not-an-arrow = { $text } is not an arrow such as Ga1a3
file-not-a-ring = { $text } is not a ringed square such as Ra1

## Refusals: PGN and lists of moves

pgn-nothing = this holds no move, no tag and no position
pgn-unclosed-tag = a tag must end with a quote and a bracket
# Keep "chess", which is what one must write.
pgn-unknown-rule = { $text } is no rule of ours: write "chess", or leave the tag out
pgn-ordinary-chess = this is a game of ordinary chess, not CuChess
# $variant is the name of a kind of chess, as the file has it.
pgn-other-variant = this is a game of { $variant }, not CuChess
pgn-no-cubar = a list of moves is for CuChess only, and CuBar games are kept in .culica files
pgn-may-be-ordinary-chess = nothing names CuChess, so it may be ordinary chess
pgn-null-move = a null move is not allowed: a side cannot pass
pgn-unclosed-comment = a comment is opened with { "{" } and never closed
pgn-unopened-comment = this closes a comment, but none is open
pgn-unclosed-variation = a variation is opened with ( and never closed
pgn-unopened-variation = a variation is closed with ), but none is open
pgn-variation-without-move = a variation must follow the move that it replaces
# A glyph is a numbered sign that annotates a move.
pgn-not-a-glyph = ${ $digits } is not a glyph: $0 to $255
pgn-list-not-plain = a list of moves to play on with cannot hold tags or variations
pgn-letters-ambiguous =
    { $languages ->
        [german-french] the piece letters could be German or French, which give different moves; write them in English
        [german-spanish] the piece letters could be German or Spanish, which give different moves; write them in English
       *[french-spanish] the piece letters could be French or Spanish, which give different moves; write them in English
    }
# It follows a cause in brackets, and says how the file was being read. It is not an order.
pgn-letters-used =
    { $language ->
        [german] read with German piece letters
        [french] read with French piece letters
       *[spanish] read with Spanish piece letters
    }

## Opening, saving and deleting
##
## $path is a file, and $cause is one of the refusals above.

file-not-read = { $path } could not be read: { $cause }.
# The next four follow file-not-read. "It" is the file.
file-kept-as = It is kept as { $path }.
file-left = It is left as it is.
file-left-unsaved = It is left as it is, and changes will not be saved.
file-devices-need-codes = Devices need new codes.
file-paste-refused = The pasted text: { $cause }
file-on-devices-elsewhere = { $path } is being played on devices from another window, so it cannot be opened here.
# Games is the name of a tab.
file-not-resumed = { $path } was not resumed, since Culica stopped while opening it. It is still in Games.
file-saved = Saved { $path }
file-not-saved = { $path } could not be saved: { $cause }
file-not-written = { $path } could not be written: { $cause }
file-not-deleted = { $path } could not be deleted: { $cause }
file-not-deleted-while-open = { $path } could not be deleted: it is open in another window
file-not-restored = { $path } could not be restored: { $cause }
file-book-not-removed = { $path } could not be removed: { $cause }
file-no-such-book = there is no book “{ $title }”

## Choosing a file

file-open-title = Open a game
# Two kinds of file in the system's dialog.
file-kind-openable = Games, positions and puzzle books
file-kind-all = All files
file-use-system-dialog = Choose the file in the system's dialog.
file-none-chosen = No file was chosen.
# A button.
file-type-a-path = Type a path instead
file-path-label = Path of the file
# A button that writes over a file.
file-replace = Replace
file-path-empty = Type the file's path.
file-path-is-folder = { $path } is a folder. Add the file's name.
file-path-no-file = There is no file { $path }.
file-path-no-folder = There is no folder { $path }.
file-path-exists = { $path } is there already.

## Choosing a game from a file of many

file-picker-title = Choose a game
file-picker-count =
    { $count ->
        [one] There is { $count } game here.
       *[other] There are { $count } games here.
    }
# A button.
file-picker-game = Game { $number }
# The heads of four narrow columns. An event is a tournament or the like.
file-picker-players = Players
file-picker-result = Result
file-picker-date = Date
file-picker-event = Event

## The window

window-plays-a-copy = Another window has this game, so this one plays on in a copy
window-unsaved-title = Quit without saving?
# $failure is file-not-saved, and "it" is that file. "File, Save as" names a menu and its item.
window-unsaved-question =
    { $failure }.

    If you quit now, the changes to it are lost. File, Save as can keep a game somewhere else.
window-quit-anyway = Quit anyway
# A button: do not quit.
window-stay = Stay
# $cause is one of the next three.
window-cannot-start = Culica cannot start: { $cause }.
window-no-display = there is no display to open a window on; culica-cli works without one
window-display-unreachable = the display cannot be reached, so no window can open; culica-cli works without one
window-no-opengl = no window can open, since this display has no usable OpenGL
