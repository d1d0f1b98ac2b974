## The language

language-name = Русский
language-name-in-english = Russian
language-heading = Язык
language-of-system = Язык системы
language-made-by = Этот перевод сделан языковой моделью, и в нём могут быть ошибки.
language-no-font = Ни в одном шрифте нет букв для языка «{ $language }», поэтому окно на английском. Установи такой шрифт, например Noto, и запусти Culica снова.
language-file-error = Строка { $line } в файле { $path } не читается, поэтому её сообщение пропущено.
language-folder-error = Имя { $path } — не код языка, такой как it или pt-BR.

## Words on buttons everywhere

common-cancel = Отмена
common-close = Закрыть
common-delete = Удалить
common-done = Готово
common-hint = Подсказка
common-next = Дальше
common-open = Открыть
common-save = Сохранить
common-undo = Отменить
common-more = Ещё
common-percent = { $number }%

## Names that Culica gives

name-guest = Гость
name-white = Белые
name-black = Чёрные
name-computer = Компьютер
name-computer-at-full-strength = Компьютер, полная сила
name-computer-at-level = Компьютер, уровень { $level }
name-computer-at-rating = Компьютер, рейтинг { $rating }
name-numbered-computer = Компьютер { $number }
name-player = Игрок { $number }
name-seat = Место { $number }

## The top bar

tab-home = Начало
tab-play = Игра
tab-analysis = Анализ
tab-learn = Уроки
tab-puzzles = Задачи
tab-editor = Редактор
tab-games = Партии
tab-players = Игроки
tab-more = Другие вкладки
menu-button = Меню
menu-new-game = Новая партия

## The menus

menu-file = Файл
menu-edit = Правка
menu-game = Партия
menu-view = Вид
menu-help = Справка
command-new-game = Новая партия…
command-open = Открыть…
command-save-as = Сохранить как…
command-export-pgn = Экспорт в PGN…
command-export-pdf = Экспорт партии в PDF…
command-export-svg = Экспорт диаграммы в SVG…
command-export-png = Экспорт диаграммы в PNG…
command-quit = Выйти
command-redo = Вернуть
command-copy-position = Копировать позицию
command-copy-pgn = Копировать PGN
command-paste = Вставить партию или позицию
command-edit-position = Изменить эту позицию
command-settings = Настройки…
command-pause = Пауза
command-step = Один ход компьютера
command-offer-draw = Предложить ничью
command-resign = Сдаться…
command-rematch = Реванш
command-seats = Сменить игроков…
command-reveal-racks = Показать все запасы…
command-analyse = Анализировать
command-review = Разобрать партию
command-play-from-here = Играть отсюда
command-comment = Комментарий к ходу…
command-promote = Повысить вариант
command-delete-line = Удалить отсюда
command-back = Предыдущий ход
command-forward = Следующий ход
command-first = Начало партии
command-last = Последний ход
command-roll-left = Сдвинуть развёртку влево
command-roll-right = Сдвинуть развёртку вправо
command-turn-board = Перевернуть доску
command-swap-views = Поменять развёртку и 3D
command-threats = Показывать угрозы
command-coach = Тренер: предупреждать о плохом ходе
command-tracker = Показывать счётчик фишек
command-mute = Без звука
command-larger = Крупнее
command-smaller = Мельче
command-rules = Правила игры
command-lessons = Уроки
command-shortcuts = Клавиши и мышь
command-about = О программе Culica

## Keys, as a keyboard of the language names them

key-alt = Alt
key-ctrl = Ctrl
key-shift = Shift
key-command = Cmd
key-option = Option
key-left = Влево
key-right = Вправо
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-minus = Минус
key-tab = Tab
key-space = Пробел
key-escape = Esc
key-enter = Enter

## Keys and mouse: each input is followed by what it does

help-on-the-board = На доске
help-click = Два щелчка или перетаскивание
help-click-does = Пойти фигурой
help-letter = Латинская буква
help-letter-does = Начать ввод хода; Enter делает ход
help-tab-does = Перейти к доске
help-arrows = Стрелки
help-arrows-do = Двигаться по доске и через рёбра
help-space-does = Взять и поставить
help-escape-does = Вернуть взятое на место
help-right-click = Правая кнопка: тянуть, щёлкнуть
help-right-click-does = Нарисовать стрелку, обвести поле
help-modified-click = …с Shift, Alt или обеими
help-modified-click-does = Красный, синий или жёлтый вместо зелёного
help-digits-do = CuBar: взять красную, жёлтую, зелёную или синюю
help-enter-does = CuBar: показать запас, закончить ход или тянуть
help-zero = 0, удерживать
help-zero-does = CuBar: заглянуть в свой запас
help-commands = Команды

## About Culica

help-version = Версия { $version }, лицензия MIT или Apache 2.0.
help-unofficial = Это неофициальная программа. Culica, CuChess и CuBar принадлежат Culica Ltd.
help-font = Текст набран шрифтом Inter, лицензия SIL Open Font License.
help-games-folder = Твои партии хранятся в папке

## Settings

settings-title = Настройки
settings-pieces = Фигуры
settings-board = Доска
settings-theme = Тема
settings-theme-system = Как в системе
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-scale = Масштаб, насколько позволяет окно
settings-paper = Бумага для PDF
settings-while-playing = Во время игры
settings-coordinates = Названия полей
settings-second-view = Показывать развёртку и 3D вместе
settings-solid-turns = Поворачивать объёмную доску к каждому ходу
settings-turn-for-mover = Поворачивать доску к тому, чей ход
settings-attacked-squares = «Угрозы» ставят крестик на все поля под боем
settings-coach = Тренер: предупреждать, если ход теряет фигуру или ведёт к мату
settings-comfort = Удобство
settings-reduced-motion = Меньше анимации
settings-muted = Выключить звуки
settings-system-dialogs = Выбирать файлы в окнах системы

## Home

home-tagline = Две игры с фишками на кубе
home-see-game = Смотреть партию
home-continue = Продолжить
home-open-game = Твоя партия в { $game }
home-to-move = Ход: { $name }.
home-about-cuchess = Шахматы на двух соединённых кубах. За ход можно пересечь одно ребро.
home-about-cubar = Строй ряды по три или четыре из тайного запаса. Победит тот, кто первым выложит всё.
home-play-computer = С компьютером
home-play-computer-name = Играть в { $game } с компьютером
home-play-friend = С другом
home-play-friend-name = Играть в { $game } с другом
home-learn = Впервые? Научись играть в { $game }
home-more-choices = Другие настройки…
home-more-choices-name = Другие настройки { $game }

## Choosing who plays

players-play-as = Играть как { $name }
players-play-as-other = Играть под другим именем
players-current = Игрок: { $name }
players-progress-note = У каждого игрока свои успехи
players-more = Ещё
players-new = Новый
players-new-name-hint = Имя нового игрока
players-new-name = Новый игрок
players-add-name = Добавить
players-keep-guest = Перенести мои успехи от гостя
name-empty = Сначала введи имя.
name-duplicate = Игрок по имени { $name } уже есть. Добавь букву фамилии или прозвище.
name-too-long =
    { $count ->
        [one] В этом имени { $count } знак, а можно не больше { $most }.
        [few] В этом имени { $count } знака, а можно не больше { $most }.
       *[many] В этом имени { $count } знаков, а можно не больше { $most }.
    }

## New game

new-game-title = Начать новую партию
new-game-title-from-position = Играть с этой позиции
new-game-start = Начать
new-game-first-player-side = Игрок 1
new-game-either-side = Жребий
new-game-clock = Часы
new-game-rated = Партия идёт в рейтинг, если не брать ходы назад и не просить помощи.
new-game-unrated = Партия не идёт в рейтинг.
new-game-no-clock = Без часов
new-game-own-clock = Другое
new-game-own-clock-name = Другое время
new-game-clock-preset = { $minutes } мин
new-game-clock-preset-name =
    { $minutes } { $minutes ->
        [one] минута
        [few] минуты
       *[many] минут
    } каждому, плюс { $seconds } { $seconds ->
        [one] секунда
        [few] секунды
       *[many] секунд
    } на ход
new-game-minutes-unit =
    { $count ->
        [one] минута каждому, плюс
        [few] минуты каждому, плюс
       *[many] минут каждому, плюс
    }
new-game-seconds-unit =
    { $count ->
        [one] секунда на ход
        [few] секунды на ход
       *[many] секунд на ход
    }
new-game-table = Стол
new-game-two-seats = Два места
new-game-three-seats = Три места
new-game-four-seats = Четыре места
new-game-racks = Запасы
new-game-racks-covered = Скрыты между ходами
new-game-racks-peek = Видны при нажатии
new-game-racks-open = Открыты
new-game-more = Другие настройки
new-game-more-note = Матч, фора, домашние правила и помощь
new-game-match = Матч
new-game-one-game = Одна партия
new-game-match-length =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
new-game-help = Помощь
new-game-allow-undo = Можно отменять ходы
new-game-allow-hints = Разрешить подсказки и анализ
new-game-house-rules = Домашние правила
new-game-shuffled = Случайные базы
new-game-fifty-moves = Правило 50 ходов как в шахматах: от взятия или хода пешкой
new-game-draw-freely = Можно тянуть, даже если есть что поставить
new-game-limit-any-colour = Не больше четырёх подряд, даже разных цветов
new-game-note-match =
    { $count ->
        [one] Матч из { $count } партии
        [few] Матч из { $count } партий
       *[many] Матч из { $count } партий
    }
new-game-note-odds = Фора
new-game-note-no-undo = Без отмены
new-game-note-no-hints = Без подсказок

## Seats. $seat is the title of a row, such as Player 1, Seat 2 or White

new-game-person-for = { $seat }: { $name }
new-game-other-person-for = { $seat }: кто-то другой
new-game-computer-for = { $seat }: компьютер
new-game-even-note = Компьютер твоей силы
new-game-own-device = Своё устройство
new-game-own-device-for = { $seat }: своё устройство
new-game-own-device-note = Играет с телефона, планшета или другого компьютера, отсканировав код
new-game-change-seats = Сменить игроков
new-game-change-seats-note = Любое место можно отдать человеку здесь, человеку со своим устройством или компьютеру.
new-game-change-seats-unrated = После замены партия не пойдёт в рейтинг.
new-game-change-seats-confirm = Сменить

## Odds: a handicap for the stronger player

odds-pieces-for = { $seat }: фора в фигурах
odds-pegs-for = { $seat }: число фишек
odds-time-for = { $seat }: фора во времени
odds-all-pieces = Все фигуры
odds-knight = Без коня
odds-rook = Без ладьи
odds-queen = Без ферзя
odds-queen-and-rook = Без ферзя и ладьи
odds-queen-and-rooks = Без ферзя и обеих ладей
odds-full-time = Полное время
odds-half-time = Половина времени
odds-quarter-time = Четверть времени
odds-tenth-time = Десятая часть времени
odds-starting-pegs =
    { $count ->
        [one] В начале { $count } фишка
        [few] В начале { $count } фишки
       *[many] В начале { $count } фишек
    }
odds-other = Другая
odds-note = домашнее правило: { $odds }
odds-note-without-all = без { WORD($piece, form: "genitive-plural") }
odds-note-without-only = без { WORD($piece, form: "genitive") }
odds-note-one-fewer =
    { WORD($piece, form: "gender") ->
        [feminine] без одной { WORD($piece, form: "genitive") }
       *[masculine] без одного { WORD($piece, form: "genitive") }
    }
odds-note-time = { $time } на часах
odds-note-pegs =
    { $count ->
        [one] в начале { $count } фишка
        [few] в начале { $count } фишки
       *[many] в начале { $count } фишек
    }

## The computer's strength

level-note = уровень { $level }
level-note-full = полная сила
level-note-rating = рейтинг { $rating }
level-label = Уровень { $level }
level-full = Полная сила
level-full-short = Макс.
level-even = На равных
level-even-short = Равный
level-even-detail = Для тебя
level-even-description = Соперник, с которым, судя по твоим результатам, игра пойдёт на равных.
level-plain = Или просто уровень
level-plain-description = Такой соперник ходит сразу, не имеет своего стиля и никогда не сдаётся.

## The characters, whose names stay as they are. A child reads these

character-pip = Цыплёнок Pip только что узнал, как ходят фигуры.
character-clover = Кролик Clover скачет вперёд пешка за пешкой.
character-mo = Крот Mo забывает, что у куба есть обратная сторона.
character-duchess = Кошка Duchess считает, что всё должен делать ферзь.
character-hopper = Лягушка Hopper больше всего любит прыгать конём.
character-bramble = Козлик Bramble мчится прямо на твоего короля.
character-penny = Сорока Penny не может устоять перед честным разменом.
character-moss = Черепаха Moss сидит у дома и ждёт твоей ошибки.
character-twist = Белка Twist любит нападать из-за ребра.
character-ember = Лиса Ember гоняет твоего короля шах за шахом.
character-bruno = Медведь Bruno меняет фигуры и дожимает тебя в эндшпиле.
character-sage = У совы Sage нет любимых ходов, и она почти всё замечает.
character-dot = Божья коровка Dot часто не видит ряд, который идёт через ребро.
character-nibbles = Хомяк Nibbles ставит столько фишек, сколько поместится.
character-ink = Осьминог Ink угадывает твои фишки и не даёт их поставить.

## A newcomer's first opponent

new-game-experience = Хорошо ли ты знаешь шахматы?
new-game-experience-note = Первого соперника выберем по твоему ответу, а следующих — по результатам.
new-game-experience-note-named = { $name }, первого соперника выберем по твоему ответу, а следующих — по результатам.
new-game-experience-new = Я ещё не умею играть
new-game-experience-moves = Я знаю, как ходят фигуры
new-game-experience-often = Я часто играю
new-game-experience-club = Я играю в клубе или в турнирах

## The stored games

games-title = Твои партии
games-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
games-search-hint = Имя, результат или дата
games-search = Поиск партий
games-restore = Вернуть удалённую партию
games-none = Здесь хранятся все твои партии.
games-none-found = Таких партий не нашлось.
games-sort-by = Порядок
games-sort-date = Недавние
games-sort-date-name = Сначала недавно открытые
games-sort-players = Игроки
games-sort-players-name = Сортировать по игрокам
games-sort-result = Результат
games-sort-result-name = Сортировать по результату
games-sort-game = Игра
games-sort-game-name = Сортировать по игре
games-picture = Последняя позиция
games-resume = Доиграть
games-rounds = Туры
games-more = Другие действия с партией
games-more-note = Просмотр, экспорт или удаление
games-replay = Смотреть с начала
games-export = Экспорт…
games-export-title = Экспорт партии
games-file-kind = Партии

## A stored game's card, which has little room

games-unreadable = Не читается
games-computer-seat = { $name } ({ $strength })
games-cuchess-length =
    { $count ->
        [one] CuChess, { $count } ход
        [few] CuChess, { $count } хода
       *[many] CuChess, { $count } ходов
    }
games-cuchess-round-length =
    { $count ->
        [one] CuChess, партия { $round } из { $rounds }, { $count } ход
        [few] CuChess, партия { $round } из { $rounds }, { $count } хода
       *[many] CuChess, партия { $round } из { $rounds }, { $count } ходов
    }
games-cubar-length =
    { $count ->
        [one] CuBar, { $count } ход
        [few] CuBar, { $count } хода
       *[many] CuBar, { $count } ходов
    }
games-cubar-round-length =
    { $count ->
        [one] CuBar, партия { $round } из { $rounds }, { $count } ход
        [few] CuBar, партия { $round } из { $rounds }, { $count } хода
       *[many] CuBar, партия { $round } из { $rounds }, { $count } ходов
    }
games-match-length =
    { $count ->
        [one] { $game }, матч из { $count } партии
        [few] { $game }, матч из { $count } партий
       *[many] { $game }, матч из { $count } партий
    }
games-match-won = Победа в матче: { $name }
games-match-shared = { $names } делят победу
games-match-led = Впереди: { $name }
games-match-level = { $names } идут вровень
games-match-score =
    { $count ->
        [one] { $score } после { $count } партии
        [few] { $score } после { $count } партий
       *[many] { $score } после { $count } партий
    }
games-ending-checkmate = мат
games-ending-stalemate = пат
games-ending-insufficient-material = мало фигур для мата
games-ending-fifty-moves = правило 50 ходов
games-ending-repetition = повторение позиции
games-ending-agreed = по согласию
games-ending-resigned = соперник сдался
games-ending-timeout = по времени
games-ending-out = выложены все фишки
games-ending-blocked = меньше всего фишек
games-ending-adjudicated = присуждено { $score }
games-ending-rewound = { $ending }, затем ходы отменены

## The scoreboard

players-scoreboard = Таблица игроков
players-add = Добавить игрока
players-export = Экспорт в CSV
players-export-title = Экспорт таблицы игроков
players-file-kind = Таблицы
players-welcome = Кто здесь играет?
players-welcome-note = У каждого игрока есть картинка, рейтинг и место в таблице.
players-column-rating = Рейтинг
players-column-stars = Звёзды
players-column-puzzles = Задачи
players-order-note = Выше тот, у кого больше побед.
players-rating-scale = У Culica своя шкала рейтинга: от 0 у самого слабого компьютера до 2800. С шахматным рейтингом его сравнивать нельзя.
players-provisional-note = Знак вопроса значит, что рейтинговых партий пока мало.
players-page-of = Страница игрока { $name }
players-removed = Удалённые и объединённые
players-was-merged = Игрок { $name } объединён с игроком { $other }.
players-was-deleted = Игрок { $name } удалён.
players-restore = Вернуть
players-restore-name = Вернуть игрока { $name }
players-deleted = Игрок { $name } удалён. Кнопка «Вернуть» под таблицей отменит это
players-tally = побед { $won }, поражений { $lost }
players-tally-with-draws = +{ $won } ={ $drawn } -{ $lost }

## A player's page

players-back = К таблице игроков
players-delete-note = Партии сохранятся, а игрока можно будет вернуть
players-merge = Объединить…
players-name-guest = Дать гостю имя…
players-edit = Имя и картинка…
players-played =
    { $count ->
        [one] { $count } партия, побед: { $won }
        [few] { $count } партии, побед: { $won }
       *[many] { $count } партий, побед: { $won }
    }
players-rating = Рейтинг CuChess
players-rating-provisional =
    { $count ->
        [one] Примерно, после { $count } рейтинговой партии
        [few] Примерно, после { $count } рейтинговых партий
       *[many] Примерно, после { $count } рейтинговых партий
    }
players-rating-settled =
    { $count ->
        [one] После { $count } рейтинговой партии
        [few] После { $count } рейтинговых партий
       *[many] После { $count } рейтинговых партий
    }
players-no-rating = Пока нет. Его дают новые партии в CuChess без отмены ходов, подсказок, «Угроз» и форы.
players-rating-graph = Рейтинг изменился с { $first } до { $last }
players-opponents = Результаты по соперникам
players-learning = Уроки и задачи
players-exercises =
    { $count ->
        [one] { $game }: { $solved } из { $count } упражнения
        [few] { $game }: { $solved } из { $count } упражнений
       *[many] { $game }: { $solved } из { $count } упражнений
    }
players-puzzles-solved = Решено задач
players-puzzles-solved-and-missed = Решено задач (повторить: { $count })
players-recent = Недавние партии
players-no-games = Законченных партий пока нет.
players-no-games-yet = Партий пока нет
players-recent-game = { $game }, { $date }
players-replay = Смотреть партию (соперники: { $names }): { $result }
players-won = Победа
players-drawn = Ничья
players-lost = Проигрыш

## What to do next. $game is CuChess or CuBar

players-next = Дальше
players-next-first-lesson = Первый урок покажет, как фигуры ходят по кубу.
players-next-lesson = Последние партии были трудными. Может помочь следующий урок { $game }.
players-next-puzzles = Последние партии были трудными. Задачи тренируют зоркость.
players-next-retry =
    { $count ->
        [one] { $count } задача ждёт новой попытки.
        [few] { $count } задачи ждут новой попытки.
       *[many] { $count } задач ждут новой попытки.
    }
players-next-first-game = Проверь свои знания в партии в { $game }.
players-next-even-game = Сыграй в { $game } с равным по силе соперником.
players-start-lesson = Начать урок
players-solve-puzzles = Решать задачи

## Under a player's name during a game

players-rating-change = рейтинг { $before } → { $after }
players-rated-game = на рейтинг
players-unrated-game = без рейтинга

## A player's name and picture

players-edit-title = Имя и картинка
players-add-title = Новый игрок
players-keep = Готово
players-name = Имя
players-guest-note = Новому игроку достанутся партии, рейтинг, звёзды и задачи гостя.
players-picture = Картинка
players-colour = Цвет
players-merge-title = Объединить двух игроков
players-merge-note = Выбери, кому достанутся партии, звёзды и задачи игрока { $name }. Это можно отменить.
players-merge-into = Объединить с игроком { $name }

## The pictures and their colours, for screen readers

avatar-rocket = ракета
avatar-flower = цветок
avatar-crown = корона
avatar-boat = кораблик
avatar-star = звезда
avatar-mushroom = гриб
avatar-kite = воздушный змей
avatar-moon = луна
avatar-guitar = гитара
avatar-ice-cream = мороженое
avatar-tree = дерево
avatar-planet = планета
avatar-blue = синий
avatar-orange = оранжевый
avatar-green = зелёный
avatar-purple = фиолетовый
avatar-red = красный
avatar-teal = бирюзовый
avatar-pink = розовый
avatar-brown = коричневый

## Why a move of CuChess is not allowed

reason-no-piece = на { $from } нет фигуры
reason-not-your-piece = на { $from } стоит { WORD($piece) } { WORD($side, form: "genitive") }, а сейчас ход { WORD($mover, form: "genitive") }
reason-no-move = фигура с { $from } должна пойти на другое поле
reason-wrong-shape =
    { $piece ->
        [pawn] пешка не может пойти с { $from } на { $to }: она ходит вперёд, на два поля — только с начального места, а бьёт по диагонали
        [knight] конь не может пойти с { $from } на { $to }: он прыгает на два поля прямо и на одно вбок
        [bishop] слон не может пойти с { $from } на { $to }: он ходит по диагоналям
        [rook] ладья не может пойти с { $from } на { $to }: она ходит по горизонталям и вертикалям
        [queen] ферзь не может пойти с { $from } на { $to }: он ходит по горизонталям, вертикалям и диагоналям
       *[king] король не может пойти с { $from } на { $to }: он ходит на одно поле
    }
reason-two-edges = на пути с { $from } на { $to } два ребра, а за ход можно пересечь только одно
reason-through-corner = диагональ не проходит через угол, где сходятся { $squares }
reason-corner-neighbour = { WORD($piece) } на { $from } не может бить соседнее угловое поле { $to }: между ними нет диагонали
reason-blocked = путь закрывает { WORD($piece) } на { $square }
reason-own-piece = поле { $to } занято своей же фигурой: там стоит { WORD($piece) } { WORD($side, form: "genitive") }
reason-nothing-to-take = пешке с { $from } некого бить на { $to }, а по диагонали она только бьёт
reason-cannot-take-ahead = пешка с { $from } не может бить прямо перед собой, на { $to }
reason-into-check = на { $king } король попадёт под шах { WORD($attacker, form: "genitive") } с { $origin }
reason-still-in-check = на { $king } король останется под шахом { WORD($attacker, form: "genitive") } с { $origin }
reason-leaves-face = под шахом король не может уйти со своей грани: { $king } под ударом с { $origin }, а { $to } — за ребром

## Why a turn of CuBar is not allowed

reason-game-over = партия окончена
reason-not-your-turn = сейчас не твой ход
reason-nothing-placed = за ход нужно поставить хотя бы одну фишку
reason-slot-taken = лунка { $slot } занята
reason-rack-lacks =
    { $held ->
        [0] в запасе нет { WORD($colour, form: "genitive-plural") } фишек, а для { $slots } нужно { $needed }
        [one] в запасе только { $held } { WORD($colour, form: "feminine") } фишка, а для { $slots } нужно { $needed }
        [few] в запасе только { $held } { WORD($colour, form: "plural") } фишки, а для { $slots } нужно { $needed }
       *[many] в запасе только { $held } { WORD($colour, form: "genitive-plural") } фишек, а для { $slots } нужно { $needed }
    }
reason-row-too-long = ряд { $slots } получится длиннее четырёх
reason-mixed-row-too-long = ряд { $slots } получится длиннее четырёх: по домашнему правилу считаются фишки любого цвета
reason-no-row =
    { $count ->
        [1] фишка на { $slots } не попадёт в ряд из трёх своего цвета
       *[other] фишки на { $slots } не попадут в ряд из трёх одного цвета
    }
reason-diagonal = { $slots } лежат на диагонали, а диагональ — не ряд
reason-may-not-draw = тебе есть что поставить ({ $pegs }), поэтому тянуть нельзя
reason-may-not-pass = тебе есть что поставить ({ $pegs }), поэтому пасовать нельзя
reason-bag-not-empty = пасовать можно, только когда мешок пуст: тяни фишку
reason-bag-empty = мешок пуст, тянуть нечего
reason-colour-chosen = выбирать, что вытянешь, нельзя: напиши просто draw
reason-bag-lacks = в мешке нет { WORD($colour, form: "genitive-plural") } фишек
reason-bag-disagrees = по сохранённому порядку следующая фишка в мешке не { WORD($colour, form: "feminine") }
reason-pegs-on-slots = { WORD($colour, form: "plural") } на { $slots }
reason-semicolon = { $first }; { $second }

## Why typed text is no move

notation-not-a-move = это не ход; пиши латинскими буквами, например b1-b3 или Nz3-b2
notation-castling = в CuChess нет рокировки
notation-no-such-square = поля { $text } нет
notation-wrong-piece = на { $square } стоит { WORD($piece) }, а не { WORD($named) }
notation-none-can-reach = у { WORD($side, form: "genitive") } нет { WORD($piece, form: "genitive") } с таким ходом на { $to }
notation-ambiguous = это может быть { $moves }
notation-promotion-needed = укажи фигуру для превращения: добавь =Q, =R, =B или =N
notation-bad-promotion = пешка превращается в ферзя, ладью, слона или коня
notation-not-a-promotion = превращается только пешка, которая дошла до чужой базы
notation-not-a-turn = «{ $text }» — не ход: запиши фишки как r:a1,b1,c1+g:d2 либо напиши draw или pass
notation-not-a-colour = «{ $text }» — не цвет: цвета пишутся как r, y, g и b
notation-missing-slot = в «{ $text }» не хватает лунки
notation-not-a-slot = «{ $text }» — не лунка: вертикали идут от a до l, от s до u и от x до z, а горизонтали от 1 до 3
notation-slot-twice = лунка { $slot } названа дважды

## Why text is no position

notation-position-empty = позиция пуста
notation-ordinary-chess = в этой позиции 8 групп, значит, это обычные шахматы; в позиции CuChess их 12
notation-cuchess-group-count = в позиции CuChess 12 групп, разделённых знаком /, а здесь { $found }
notation-not-a-piece = группа { $group } ({ $first }–{ $last }): «{ $letter }» — не фигура и не число от 1 до 12
notation-group-length =
    { $needed ->
        [one] в группе { $group } ({ $first }–{ $last }) должно быть { $needed } поле, а не { $found }
        [few] в группе { $group } ({ $first }–{ $last }) должно быть { $needed } поля, а не { $found }
       *[many] в группе { $group } ({ $first }–{ $last }) должно быть { $needed } полей, а не { $found }
    }
notation-no-side = после последней группы не указано, чей ход: w или b
notation-bad-side = очередь хода пишется как w или b, а не «{ $text }»
notation-bad-en-passant = для взятия на проходе нужно указать поле или -, а не «{ $text }»
notation-bad-fifty-count = счёт для правила 50 ходов должен быть целым числом, а не «{ $text }»
notation-bad-move-number = номер хода должен быть целым числом, а не «{ $text }»
notation-fifty-count-too-large = счёт для правила 50 ходов слишком велик: можно не больше { $most }
notation-move-number-too-large = номер хода слишком велик: можно не больше { $most }
notation-surplus = после номера хода стоит «{ $text }», а позиция должна там кончаться
notation-field-count = в позиции CuBar три части (куб, запасы и чей ход), а не { $found }
notation-cubar-group-count = в позиции CuBar девять групп лунок, а не { $found }
notation-bad-seat = место, чей ход, должно быть числом от 1, а не «{ $text }»
notation-in-group = группа { $group } ({ $first }–{ $last }): { $reason }
notation-in-rack = запас { $rack }: { $reason }
notation-not-a-peg = «{ $letter }» — не фишка: фишки пишутся как r, y, g и b
notation-not-a-count = { $text } — не число пустых лунок от 1 до 12
notation-slot-count =
    { $needed ->
        [one] в ней должна быть { $needed } лунка, а не { $found }
        [few] в ней должно быть { $needed } лунки, а не { $found }
       *[many] в ней должно быть { $needed } лунок, а не { $found }
    }
notation-blank-rack = ничего не написано; пустой запас пишется как -
notation-rack-too-long =
    { $most ->
        [one] он слишком велик: в игре всего { $most } фишка
        [few] он слишком велик: в игре всего { $most } фишки
       *[many] он слишком велик: в игре всего { $most } фишек
    }

## Why a position cannot be played

setup-no-king = у { WORD($side, form: "genitive") } нет короля
setup-several-kings = у { WORD($side, form: "genitive") } больше одного короля: { $squares }
setup-pawns-on-base = пешка не может стоять на базе: { $squares }
setup-waiting-side-in-check = король { WORD($side, form: "genitive") } на { $king } под шахом с { $squares }, но сейчас ход { WORD($mover, form: "genitive") }
setup-en-passant = на { $square } нельзя взять на проходе: пешка { WORD($side, form: "genitive") } не проходила только что через это поле
setup-too-many-pegs =
    { $count ->
        [one] здесь { $count } { WORD($colour, form: "feminine") } фишка, а в игре их всего { $most }
        [few] здесь { $count } { WORD($colour, form: "plural") } фишки, а в игре их всего { $most }
       *[many] здесь { $count } { WORD($colour, form: "genitive-plural") } фишек, а в игре их всего { $most }
    }
setup-row-too-long = ряд { $slots } длиннее четырёх
setup-rack-count = для CuBar нужно от двух до четырёх запасов, а не { $found }
setup-empty-racks = пустым может быть только один запас, а без фишек остались { $seats }
setup-empty-rack-seat = место { $seat }
setup-no-such-seat = ходит место { $seat }, но у него нет запаса
setup-wrong-bag =
    { $listed ->
        [0] в списке мешка нет { WORD($colour, form: "genitive-plural") } фишек, а по позиции их в мешке { $left }
        [one] в списке мешка { $listed } { WORD($colour, form: "feminine") } фишка, а по позиции их в мешке { $left }
        [few] в списке мешка { $listed } { WORD($colour, form: "plural") } фишки, а по позиции их в мешке { $left }
       *[many] в списке мешка { $listed } { WORD($colour, form: "genitive-plural") } фишек, а по позиции их в мешке { $left }
    }

## The status line

board-full-stop = { "." }
board-mistyped = «{ $text }»: { $reason }
board-still-not-allowed = Так по-прежнему нельзя.
board-no-escape = Мат. На { $square } не уйти: { $reason }
board-rule-button = Правило
board-read-rule = Прочитать правило: { $title }

## Moves of CuChess in words

board-move =
    { CAPITAL(WORD($piece)) } { WORD($side, form: "genitive") } с { $from } на { $to }{ $victim ->
        [none] { "" }
       *[other] , берёт { WORD($victim, form: "accusative") }
    }{ $promotion ->
        [none] { "" }
       *[other] , превращается в { WORD($promotion, form: "accusative") }
    }{ $check ->
        [checkmate] , мат
        [check] , шах
       *[none] { "" }
    }.
board-route =
    { $way ->
        [column] по вертикали { $column }
        [row] по горизонтали { $row }
        [diagonal] по диагонали
       *[jump] прыжком коня
    }{ $edge ->
        [none] { "" }
       *[other]
            , через { $edge ->
                [unnumbered] ребро
               *[other] ребро { $edge }
            } на { $face ->
                [white] базу белых
                [black] базу чёрных
               *[other] грань { $face }
            }
    }
board-route-opposite = на противоположную грань
board-route-promoting = { $route }, с превращением в { WORD($promotion, form: "accusative") }
board-pointed-move = { CAPITAL(WORD($piece)) } с { $from } на { $to }: { $route }.
board-pointed-capture = { CAPITAL(WORD($piece)) } с { $from } на { $to }: { $route }, со взятием { WORD($victim, form: "genitive") }.
board-pointed-en-passant = Пешка с { $from } на { $to }: { $route }, со взятием пешки { $square } на проходе.
board-choose-promotion = Выбери, кем станет пешка: Q (ферзь), R (ладья), B (слон) или N (конь).
board-promote-to = Превратить в { WORD($piece, form: "accusative") }
board-held-no-move = У { WORD($piece, form: "genitive") } на { $from } нет ходов.
board-held-no-move-in-check = У { WORD($piece, form: "genitive") } на { $from } нет хода, который спасает от шаха.
board-held-stays =
    { $count ->
        [one] { CAPITAL(WORD($piece)) } с { $from } может пойти на { $count } поле своей грани.
        [few] { CAPITAL(WORD($piece)) } с { $from } может пойти на { $count } поля своей грани.
       *[many] { CAPITAL(WORD($piece)) } с { $from } может пойти на { $count } полей своей грани.
    }
board-held-crosses =
    { $count ->
        [one] { CAPITAL(WORD($piece)) } с { $from } может пойти на { $count } поле: { $faces }.
        [few] { CAPITAL(WORD($piece)) } с { $from } может пойти на { $count } поля: { $faces }.
       *[many] { CAPITAL(WORD($piece)) } с { $from } может пойти на { $count } полей: { $faces }.
    }
board-held-on-own-face =
    { $piece ->
       *[other] { $count } на своей грани
    }
board-held-on-face =
    { $face ->
        [white] { $count } на базе белых
        [black] { $count } на базе чёрных
       *[other] { $count } на грани { $face }
    }
board-held-over-edge =
    { $face ->
        [white] { $count } на базе белых через ребро { $edge }
        [black] { $count } на базе чёрных через ребро { $edge }
       *[other] { $count } на грани { $face } через ребро { $edge }
    }
board-held-one-edge = Два ребра за ход пересечь нельзя.

## Threats

board-no-danger = Фигурам { WORD($side, form: "genitive") } ничто не грозит.
board-danger = В опасности: { $pieces }.
board-danger-piece = { WORD($piece) } { WORD($side, form: "genitive") } на { $square }
board-threat-piece = { WORD($piece) } на { $square }
board-threats-to-piece =
    { CAPITAL(WORD($piece)) } { WORD($side, form: "genitive") } на { $square }. { $attacker_count ->
        [0] Никто не нападает
       *[other] Нападают { WORD($enemy, form: "nominative") }: { $attackers }
    }. { $defender_count ->
        [0] Никто не защищает
       *[other] Защищают { WORD($side, form: "nominative") }: { $defenders }
    }.
board-threats-none = Поле { $square } никто не бьёт.
board-threats-by-one-side = Поле { $square } бьют { WORD($side, form: "nominative") }: { $attackers }.
board-threats-by-both-sides = Поле { $square } бьют белые ({ $white }) и чёрные ({ $black }).

## Turns of CuBar in words

board-told-placed = { $name } ставит { $pegs }
board-told-laid = { $name } ставит { $counts }
board-told-drew-colour = { $name } тянет { WORD($colour, form: "accusative") } фишку
board-told-drew = { $name } тянет фишку
board-told-passed = { $name } пасует
board-told-count =
    { $count ->
        [one] { $count } { WORD($colour, form: "accusative") }
        [few] { $count } { WORD($colour, form: "plural") }
       *[many] { $count } { WORD($colour, form: "genitive-plural") }
    }
board-advice-place = поставь { $pegs }
board-advice-draw = тяни фишку
board-advice-pass = пасуй
board-rack-count =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") } фишка
        [few] { $count } { WORD($colour, form: "plural") } фишки
       *[many] { $count } { WORD($colour, form: "genitive-plural") } фишек
    }
board-rack-empty = нет фишек

## Placing pegs

board-must-pass = Твои фишки поставить некуда, а мешок пуст, поэтому пасуй.
board-must-draw = Твои фишки поставить некуда, поэтому тяни из мешка.
board-go-on-at = Поставь ещё { WORD($colour, form: "accusative") } на { $slots }, чтобы вышел ряд из трёх.
board-go-on = Продолжай ряд: яркие точки покажут где.
board-too-few-pegs = Твоих { WORD($colour, form: "genitive-plural") } фишек не хватит там на ряд из трёх. Нажми на фишку, чтобы снять её.
board-no-row-yet = Для { $slots } ещё нет ряда из трёх. Дострой его или нажми на фишку, чтобы снять её.
board-turn-can-go-on = Ход получился. Закончи его или ставь ещё: место есть.
board-turn-is-complete = Ход получился, и больше поставить нечего. Закончи ход.
board-last-peg = Больше ничего не осталось! Закончи ход, и победа твоя.
board-colour-fits-nowhere = Твои { WORD($colour, form: "plural") } фишки сейчас некуда поставить. Выбери другой цвет.
board-colour-starts = Нажми на светящуюся лунку, чтобы начать { WORD($colour) } ряд.
board-colour-starts-anywhere = Начать { WORD($colour) } ряд можно почти в любой свободной лунке. Нажми на одну из них.
board-colour-finishes = Нажми на лунку с галочкой, чтобы добавить { WORD($colour, form: "accusative") } фишку в ряд.
board-colour-starts-or-finishes = Галочка завершает { WORD($colour) } ряд, а светящаяся лунка начинает новый.
board-choose-colour = Выбери цвет в запасе и нажимай на лунки или перетащи фишку на куб.
board-choose-colour-first = Сначала выбери цвет в своём запасе.
board-turn-is-begun = Ход уже начат. Дострой ряд или нажми на свои фишки, чтобы снять их.

## The rack

board-take-colour = Взять { WORD($colour, form: "accusative") }
board-take-from-pile = Взять { WORD($colour, form: "accusative") }: в запасе { $count }
board-colour-button = { WORD($colour) }
board-pile-playable = можно поставить
board-pile-unplayable = некуда поставить
board-pile-new = новых: { $count }
board-peg-new = нов.

## Round the board

board-name = Доска
board-second-view = Второй вид доски
board-view-slide = Сдвиг
board-view-flip = Переворот
board-view-big-net = Развёртка
board-view-big-solid = 3D крупно
board-view-threats = Угрозы
board-move-box = Введи ход
board-move-box-cuchess = Введи ход: b3
board-move-box-cubar = Ход: r:a1,b1,c1
board-export-diagram = Экспорт диаграммы

## Squares, as a screen reader says them

scene-empty-square = { $square }, пусто
scene-occupied-square = { $square }, { $peg }
scene-piece = { WORD($piece) }
scene-peg = { WORD($colour, form: "feminine") } фишка
scene-white-base = База белых
scene-black-base = База чёрных
scene-comma = { $first }, { $second }
scene-mark-last-move = последний ход
scene-mark-selected = выбрано
scene-mark-check = под шахом
scene-mark-fault = здесь ошибка
scene-mark-hint = подсказка
scene-mark-destination = сюда можно пойти
scene-mark-capture = здесь можно взять
scene-mark-finish = завершает ряд
scene-mark-start = можно начать ряд
scene-mark-star = звезда
scene-mark-recent = только что поставлена
scene-mark-laid-by = фишка игрока { $initial }
scene-mark-attacked = под боем
scene-mark-in-danger = в опасности
scene-mark-ringed = обведено
scene-edge-words = ребро|ребра|ребру|ребром|ребре

## The look of the board

scene-pieces-stickers = Наклейки
scene-pieces-toy = Игрушка
scene-pieces-classic = Классика
scene-theme-wood = Дерево
scene-theme-meadow = Луг
scene-theme-slate = Сланец
scene-theme-plum = Слива

## Banners and shared dialogs

widget-saving-retried = Игра продолжается, программа попробует сохранить снова.
widget-repeated-error =
    { $count ->
        [one] { $text } ({ $count } раз)
        [few] { $text } ({ $count } раза)
       *[many] { $text } ({ $count } раз)
    }
widget-dismiss = Скрыть
widget-write-racks-title = Записать скрытые запасы в файл?
widget-write-racks-question = Партия не окончена, а в её файле есть все запасы и порядок фишек в мешке. Их увидит любой, кто его прочтёт.
widget-write-racks-yes = Записать
widget-text-too-long = Этот текст слишком длинный, чтобы править его здесь. Он сохранён целиком.
widget-picker = { $name }: { $choice }

## The headline above the board, which has room for a few words

game-headline-coach = Тренер: точно этот ход?
game-headline-looking-back = Прошлые ходы
game-headline-paused = Пауза
game-headline-you-pass = Ты пасуешь
game-headline-passes = { $name } пасует
game-headline-you-draw = Ты тянешь фишку
game-headline-draws = { $name } тянет фишку
game-headline-placing = { $name } ставит фишки…
game-headline-thinking = { $name } думает…
game-headline-your-turn = Твой ход
game-headline-turn = Ход: { $name }
game-headline-you-are-in-check = Тебе шах
game-headline-your-move = Твой ход
game-headline-in-check = { $name } под шахом
game-headline-to-move = Ход: { $name }

## The status line: how the game stands

game-last-round = Последний тур. { $result }.
game-point-beside-king = Наведи на поле рядом с королём и узнаешь почему.
game-end-goes-back = Клавиша End вернёт к партии.
game-nothing-fitted = Ставить было нечего.
game-check-from =
    { $count ->
        [1] Шах даёт { $checkers }.
       *[other] Шах дают { $checkers }.
    }
game-checker = { WORD($piece) } с { $square }
game-is-to-move = Ход: { $name }.
game-must-pass = { $name } не может ничего поставить, а мешок пуст.
game-you-must-draw = Твои фишки поставить некуда.
game-must-draw = { $name } не может ничего поставить.
game-look-away = Пока запас виден, остальные отворачиваются.
game-hold-peek = Держи кнопку «Заглянуть», чтобы видеть запас.
game-clocks-paused = Пауза. Нажми «Дальше» или сделай ход, и часы пойдут.
game-click-a-piece = Нажми на фигуру и увидишь, куда она может пойти.
game-opened-at-start = Начало партии. Листай ходы стрелкой вправо.
game-search-failed = Компьютер не смог закончить поиск. Нажми «Дальше», и он попробует снова.
game-no-longer-rated = Эта партия больше не идёт в рейтинг.
game-no-analysis = В этой партии нет подсказок, поэтому анализ доступен только после её конца

## The status line: why a move cannot be made

game-refused-until-peek = Так нельзя. Чтобы узнать почему, повтори, заглянув в запас.
game-over-in-position = В этой позиции партия окончена.
game-is-over = Партия окончена.
game-not-latest-move = Это не последний ход. Нажми End, чтобы вернуться к партии.
game-not-your-turn = Сейчас не твой ход. Очередь: { $name }.
game-would-take-back-turn = Это отменит ход другого игрока. Кнопка «Играть отсюда» сначала спросит всех.
game-earlier-turn = Это прошлый ход другого игрока. Нажми End, чтобы вернуться к партии.
game-turn-plays-itself = { $name } не может ничего поставить. Этот ход сделается сам.
game-show-rack-first = { $name }, сначала открой свой запас.
game-error-not-your-turn = сейчас не твой ход
game-error-other-game = это ход из другой игры

## What a screen reader says after a jump to another move

game-jump-to-start =
    { $jump ->
        [view] Показано начало.
        [back] Возврат к началу.
       *[forward] Партия в начальной позиции.
    }
game-jump-to-turn =
    { $jump ->
        [view] Показан куб после хода { $number }.
        [back] Возврат к кубу после хода { $number }.
       *[forward] Партия в позиции после хода { $number }.
    }
game-jump-to-move =
    { $jump ->
        [view] Показана позиция после { $notation }.
        [back] Возврат к позиции после { $notation }.
       *[forward] Партия в позиции после { $notation }.
    }

## The panel beside the board. Its buttons share a row, so they should be short.

game-round = Тур { $round } из { $rounds }
game-turns = Ходы
game-more-name = Показать ходы и настройку запасов
game-less = Скрыть
game-less-name = Скрыть ходы
game-moves = Ходы
game-racks = Запасы
game-racks-covered = Скрыты между ходами
game-racks-peek = Видны при нажатии
game-racks-open = Открыты
game-rack-disclosed = { $name }: запас был показан вне очереди, на ходу { $turn }.
game-racks-disclosed = На ходу { $turn } все запасы были открыты.
game-tracker = Счётчик
game-notation = Запись
game-redo = Вернуть
game-comment = Заметка
game-play-from-here = Играть отсюда
game-back-to-game = К партии
game-resume = Дальше
game-pause = Пауза
game-step = Шаг
game-offer-draw = Ничья?
game-resign = Сдаться

## The game's dialogs

game-reveal-is-needed = Для этого нужна вся позиция, вместе с запасами.
game-reveal-question = Все запасы будут видны до конца партии. Все игроки согласны?
game-open-racks-title = Открыть запасы?
game-open-racks-question = Все запасы будут видны, и в партии останется отметка об этом. Все игроки согласны?
game-open-racks-yes = Открыть
game-take-over-title = Занять место?
game-take-over-question = Кто займёт место компьютера, тот увидит его запас.
game-take-over-yes = Занять
game-move-seats-title = Сменить игроков на устройствах?
game-move-seats-shows-rack = Кто получит место, тот увидит его запас, поэтому об этом узнают все игроки.
game-move-seats-shuts-out = Устройство, которое потеряет место, отключится. Об этом узнают все игроки.
game-move-seats-yes = Сменить
game-comment-title = Комментарий
game-comment-before-game = Перед партией
game-comment-before-move = Перед { $notation }
game-comment-after-move = После { $notation }
game-comment-before-turn = Перед ходом { $number }
game-comment-after-turn = После хода { $number }
game-comment-keep = Готово

## The players' cards and the bag

table-taken = { WORD($side) } взяли: { $pieces }
table-taken-piece = { WORD($piece, form: "accusative") }
table-clock = Часы { WORD($side, form: "genitive") }, { $time }
table-material-lead = Материальный перевес { WORD($side, form: "genitive") }: { $lead }
table-holds-rack = { $name }, в запасе: { $pegs }
table-holds-pegs =
    { $count ->
        [one] { $name }: { $count } фишка
        [few] { $name }: { $count } фишки
       *[many] { $name }: { $count } фишек
    }
table-points = { $name }, очки: { $points }
table-laid =
    { $count ->
        [one] ход: { $count } фишка
        [few] ход: { $count } фишки
       *[many] ход: { $count } фишек
    }
table-drew = из мешка
table-passed = пас
table-bag =
    { $count ->
        [one] В мешке { $count } фишка
        [few] В мешке { $count } фишки
       *[many] В мешке { $count } фишек
    }

## The tray under the cube

table-no-hand-over = Передавать экран не нужно: этот ход сделается сам.
table-racks-hidden = Запасы скрыты. Каждый видит только свой.
table-racks-open = Все запасы открыты. Они рядом с именами.
table-hand-over = Передай экран: { $name }
table-takes-colour = Запас скрыт. { $name } выбирает цвет:
table-watch-again = Ещё раз
table-peek = Заглянуть (держи)
table-show-rack = Показать запас
table-end-turn = Конец хода
table-draw = Тянуть
table-pass = Пас

## Results

result-no-winner = Победителя нет
result-draw = Ничья
result-unfinished = Не окончена
result-wins = Победа: { $name }
result-tie = { $names } делят победу
result-summary = { $result }. { $reason }
result-resigned = { $name }: партия сдана.
result-out-of-time = { $name }: время вышло.
result-adjudicated = Присуждён результат { $score }.
result-lone-king = Время вышло, но одинокий король не может победить.
result-checkmate = Мат: король под шахом, и спасения нет.
result-stalemate = Пат: шаха нет, но и ходить нечем.
result-insufficient-material = Для мата осталось слишком мало фигур.
result-fifty-moves = Пятьдесят ходов истекли.
result-repetition = Позиция повторилась в третий раз.
result-agreed = Оба игрока согласились на неё.
result-out = Побеждает тот, кто первым выложит все фишки.
result-blocked = Ставить никто не может, а мешок пуст: побеждает тот, у кого меньше фишек.

## A match of several rounds

result-wins-match = Победа в матче: { $name }
result-leads-match = В матче впереди: { $name }
result-match-tied = Матч окончен вничью
result-match-level = Счёт в матче равный
result-tie-for-match = { $names } делят победу в матче
result-share-lead = { $names } делят первое место
result-final-standings = Итоги
result-after-round = После тура { $round } из { $rounds }. { $standing }
result-place = Место { $place }: { $name }, очки: { $points }
result-shared-place = Место { $place }, поделено: { $name }, очки: { $points }

## After the game

result-next-round = Следующий тур
result-new-match = Новый матч
result-rematch = Реванш
result-review = Разбор
result-next-opponent = Следующий соперник: { $name }
result-same-opponent = Следующий соперник: снова { $name }
result-even-at-rating = На равных: рейтинг { $rating }
result-even-at-level = На равных: уровень { $level }

## Questions, each with a title, a text and two buttons

offer-resign-title = Сдаться?
offer-resign = Поражение: { $loser }. Победа: { $winner }.
offer-resign-yes = Да, сдаться
offer-play-on = Играть дальше
offer-computer-resigns-title = Соперник сдаётся
offer-computer-resigns = { $name } не видит спасения и хочет сдаться. Можно принять победу сейчас или доиграть до мата.
offer-computer-resigns-yes = Принять победу
offer-computer-resigns-no = Доиграть до мата
offer-show-rack-again-title = Перейти к другому ходу?
offer-show-rack-again = Запас игрока «{ $name }» снова можно будет увидеть, и в партии останется отметка об этом. Все игроки согласны?
offer-show-rack-again-yes = Да, согласны
offer-show-rack-again-no = Остаться здесь
offer-draw-title = Ничья?
offer-draw = { $name } — за ничью. А { $opponent }?
offer-draw-yes = Принять
offer-draw-no = Отказаться
offer-undo-title = Отменить ход?
offer-undo =
    { $count ->
        [0] { $name }: «Прошу перейти к другому ходу». Тогда ход: { $mover }.
        [1] { $name }: «Прошу отменить последний ход». Тогда ход: { $mover }.
        [one] { $name }: «Прошу отменить { $count } ход». Тогда ход: { $mover }.
        [few] { $name }: «Прошу отменить { $count } хода». Тогда ход: { $mover }.
       *[many] { $name }: «Прошу отменить { $count } ходов». Тогда ход: { $mover }.
    }
offer-undo-by-host =
    { $count ->
        [0] Ведущий просит перейти к другому ходу. Тогда ход: { $mover }.
        [1] Ведущий просит отменить последний ход. Тогда ход: { $mover }.
        [one] Ведущий просит отменить { $count } ход. Тогда ход: { $mover }.
        [few] Ведущий просит отменить { $count } хода. Тогда ход: { $mover }.
       *[many] Ведущий просит отменить { $count } ходов. Тогда ход: { $mover }.
    }
offer-undo-yes = Разрешить
offer-reveal-title = Показать все запасы?
offer-reveal = { $name } просит показать все запасы до конца партии.
offer-reveal-by-host = Ведущий просит показать все запасы до конца партии.
offer-open-racks = { $name } просит играть с открытыми запасами.
offer-open-racks-by-host = Ведущий просит играть с открытыми запасами.
offer-reveal-yes = Показать
offer-reveal-no = Не показывать
offer-next-round-title = Сыграем ещё?
offer-next-round = { $name } за то, чтобы играть дальше.
offer-next-round-yes = Играем
offer-next-round-no = Пока нет

## How a question ended

offer-draw-pending = Ты предлагаешь ничью…
offer-draw-declined = { $name } против ничьей.
offer-draw-declined-by-computer = Компьютер отказывается от ничьей и играет дальше.
offer-undo-declined = { $name } против отмены ходов.
offer-reveal-declined = { $name } не хочет открывать запасы.
offer-next-round-declined = { $name } пока против новой партии.
offer-taken-back = Ходы отменены. Очередь: { $name }.
offer-racks-shown = Теперь все запасы видны.

## The coach, who speaks to a learner, often a child. "That" is the move just made.

coach-looking = Тренер смотрит…
coach-allows-checkmate =
    { $route ->
        [edge] Так ты получишь мат: посмотри на ход с { $from } на { $to }, через ребро.
       *[flat] Так ты получишь мат: посмотри на ход с { $from } на { $to }.
    }
coach-allows-mate =
    { $route ->
        [edge]
            { $moves ->
                [one] Так ты получишь мат в { $moves } ход: посмотри на ход с { $from } на { $to }, через ребро.
                [few] Так ты получишь мат в { $moves } хода: посмотри на ход с { $from } на { $to }, через ребро.
               *[many] Так ты получишь мат в { $moves } ходов: посмотри на ход с { $from } на { $to }, через ребро.
            }
       *[flat]
            { $moves ->
                [one] Так ты получишь мат в { $moves } ход: посмотри на ход с { $from } на { $to }.
                [few] Так ты получишь мат в { $moves } хода: посмотри на ход с { $from } на { $to }.
               *[many] Так ты получишь мат в { $moves } ходов: посмотри на ход с { $from } на { $to }.
            }
    }
coach-loses-piece =
    { $route ->
        [edge] Так ты потеряешь { WORD($piece, form: "accusative") } на { $square }: посмотри на ход с { $from } на { $to }, через ребро.
       *[flat] Так ты потеряешь { WORD($piece, form: "accusative") } на { $square }: посмотри на ход с { $from } на { $to }.
    }
coach-stalemates = Это пат, а значит, только ничья.
coach-take-back = Взять назад
coach-play-anyway = Всё равно пойти

## Hints

hint-looking = Ищу подсказку…
hint-peek = Загляни в запас, чтобы увидеть подсказку.

## Hints in CuChess. $piece is the piece to move, $other the piece that the reason is about, and $moves the length of a mate.

hint-piece =
    { $reason ->
        [checkmates] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который ставит мат.
        [forces-mate]
            { $moves ->
                [one] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который ведёт к мату в { $moves } ход.
                [few] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который ведёт к мату в { $moves } хода.
               *[many] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который ведёт к мату в { $moves } ходов.
            }
        [holds-out] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который позволяет держаться дольше всего.
        [promotes] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который превращает пешку в { WORD($other, form: "accusative") }.
        [wins] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который выигрывает { WORD($other, form: "accusative") }.
        [takes] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который забирает { WORD($other, form: "accusative") }.
        [escapes-check] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который спасает от шаха.
        [stops-mate] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который отражает угрозу мата.
        [saves] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который спасает { WORD($other, form: "your-accusative") }.
        [checks] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который даёт шах.
        [threatens-mate] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который грозит матом.
        [threatens] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который грозит выиграть { WORD($other, form: "accusative") }.
        [advances-pawn] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который продвигает пешку.
        [develops] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который вводит в игру { WORD($other, form: "your-accusative") }.
       *[improves] Подсказка: у { WORD($piece, form: "genitive") } на { $square } есть ход, который ставит { WORD($other, form: "your-accusative") } на поле получше.
    }
hint-ask-again = Спроси ещё раз, чтобы увидеть его.
hint-move = Подсказка: { WORD($piece) } с { $from } на { $to }, { $route }.
hint-move-reason =
    { $reason ->
        [checkmates] Этот ход ставит мат.
        [forces-mate]
            { $moves ->
                [one] Этот ход ведёт к мату в { $moves } ход.
                [few] Этот ход ведёт к мату в { $moves } хода.
               *[many] Этот ход ведёт к мату в { $moves } ходов.
            }
        [holds-out] Этот ход позволяет держаться дольше всего.
        [promotes] Этот ход превращает пешку в { WORD($other, form: "accusative") }.
        [wins] Этот ход выигрывает { WORD($other, form: "accusative") }.
        [takes] Этот ход забирает { WORD($other, form: "accusative") }.
        [escapes-check] Этот ход спасает от шаха.
        [stops-mate] Этот ход отражает угрозу мата.
        [saves] Этот ход спасает { WORD($other, form: "your-accusative") }.
        [checks] Этот ход даёт шах.
        [threatens-mate] Этот ход грозит матом.
        [threatens] Этот ход грозит выиграть { WORD($other, form: "accusative") }.
        [advances-pawn] Этот ход продвигает пешку.
        [develops] Этот ход вводит в игру { WORD($other, form: "your-accusative") }.
       *[improves] Этот ход ставит { WORD($other, form: "your-accusative") } на поле получше.
    }

## Hints in CuBar. "This" is the turn that is advised.

hint-turn = Подсказка: { $advice }.
hint-again-places = Ещё одна «Подсказка» поставит их.
hint-again-places-one = Ещё одна «Подсказка» поставит её.
hint-must-draw = Твои фишки поставить некуда, поэтому нужно тянуть.
hint-must-pass = Твои фишки поставить некуда, а мешок пуст, поэтому нужно пасовать.
hint-goes-out = Так ты выложишь всё и победишь.
hint-only-pegs = Поставить можно только эти фишки.
hint-saved-colour = { WORD($colour, form: "plural") }
hint-saves = Позже можно будет поставить { $colours }.
hint-blocks-one = Соперник с одной { WORD($colour, form: "genitive") } фишкой не сможет её поставить.
hint-blocks-pair = Соперник с парой { WORD($colour, form: "genitive-plural") } фишек не сможет их поставить.
hint-sheds =
    { $count ->
        [one] Так ты выложишь { $count } фишку, и останется { $left }.
        [few] Так ты выложишь { $count } фишки, и останется { $left }.
       *[many] Так ты выложишь { $count } фишек, и останется { $left }.
    }
hint-sheds-most =
    { $count ->
        [one] Так ты выложишь { $count } фишку (больше сейчас не выйдет), и останется { $left }.
        [few] Так ты выложишь { $count } фишки (больше сейчас не выйдет), и останется { $left }.
       *[many] Так ты выложишь { $count } фишек (больше сейчас не выйдет), и останется { $left }.
    }

## CuBar's tracker, which counts pegs by colour. Each item of a list is used in that list alone, and can take its case.

tracker-needs-rack = Счётчик виден вместе с запасом игрока, потому что учитывает и эти фишки.
tracker-unseen = Не видны: { $pegs }.
tracker-unseen-colour =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }
        [few] { $count } { WORD($colour, form: "plural") }
       *[many] { $count } { WORD($colour, form: "genitive-plural") }
    }
tracker-holds-nothing = { $name }: фишек нет.
tracker-holds-any = { $name }: не больше { $most } каждого цвета.
tracker-holds = { $name }: { $pegs }.
tracker-holds-none = нет { WORD($colour, form: "genitive-plural") }
tracker-holds-up-to = { WORD($colour, form: "genitive-plural") } не больше { $most }
tracker-holds-exactly =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }
        [few] { $count } { WORD($colour, form: "plural") }
       *[many] { $count } { WORD($colour, form: "genitive-plural") }
    }
tracker-holds-between = { WORD($colour, form: "genitive-plural") } от { $least } до { $most }
tracker-free-draw = Ход { $turn }: { $name } тянет, но это ничего не значит: по домашнему правилу тянуть можно всегда.
tracker-no-place =
    { $action ->
        [pass] Ход { $turn }: { $name } пасует, но это ничего не значит: места не было ни для одной фишки.
       *[draw] Ход { $turn }: { $name } тянет, но это ничего не значит: места не было ни для одной фишки.
    }
tracker-held =
    { $action ->
        [pass] Ход { $turn }: { $name } пасует, значит, в запасе { $limits }.
       *[draw] Ход { $turn }: { $name } тянет, значит, в запасе { $limits }.
    }
tracker-held-none = не было { $colours }
tracker-held-at-most = { WORD($colour, form: "genitive-plural") } было не больше { $most }
tracker-held-at-most-each = { $colours } было не больше чем по { $most }
tracker-held-none-colour = { WORD($colour, form: "genitive-plural") }
tracker-held-each-colour = { WORD($colour, form: "genitive-plural") }
tracker-held-both = { $first }; { $second }

## The list of moves

moves-no-turns = Ходов пока нет
moves-no-moves = Ходов пока нет
moves-reviewed-as = { $notation }, оценка в разборе: { $sign }
moves-comment = Комментарий…
moves-promote = Повысить вариант
moves-make-main-line = Сделать главным
moves-delete = Удалить отсюда
moves-promoted = Вариант повышен. «Отменить» вернёт как было.
moves-made-main-line = Вариант стал главным. «Отменить» вернёт как было.
moves-deleted = Ходы с этого места удалены. «Отменить» вернёт их.
moves-your-mark = Твой знак
moves-mark-brilliant = Отметить как блестящий
moves-mark-good = Отметить как хороший
moves-mark-interesting = Отметить как интересный
moves-mark-dubious = Отметить как сомнительный
moves-mark-mistake = Отметить как ошибку
moves-mark-blunder = Отметить как зевок

## The editor

editor-tab-set-up = Позиция
editor-tab-solver = Решатель
editor-tab-puzzle = Задача
editor-mend-first = Сначала исправь позицию:
editor-redo = Вернуть
editor-analyse = Анализ
editor-play = Играть…
editor-title-choose-piece = Выбери фигуру
editor-title-choose-colour = Выбери цвет
editor-title-place = Нажми на доску
editor-title-erase = Нажми, чтобы убрать
editor-title-solve = Реши позицию
editor-title-compose = Составь задачу
editor-copied-position = Позиция скопирована

## Setting a position up

editor-paint-piece = Ставить { WORD($piece, form: "accusative") }
editor-paint-peg = Ставить { WORD($colour, form: "accusative") } фишку
editor-no-en-passant = Без взятия на проходе
editor-en-passant-square = Поле взятия на проходе
editor-move-pegs = Двигать фишки
editor-move = Двигать
editor-erase-pegs = Убирать фишки
editor-erase = Убирать
editor-rearrange = Сдвиг и отражение
editor-more = Ещё
editor-game = Игра
editor-start = Начальная позиция
editor-clear = Очистить
editor-swap-colours = Сменить цвета
editor-clear-cuchess = Очистить доску
editor-swap-cuchess = Поменять цвета и очередь хода
editor-start-cubar = Начальная позиция: новая раздача
editor-clear-cubar = Очистить куб и запас того, чей ход
editor-swap-cubar = Заменить каждый цвет следующим
editor-shift-left = Сдвинуть на вертикаль влево
editor-shift-up = Сдвинуть на горизонталь вверх
editor-shift-down = Сдвинуть на горизонталь вниз
editor-shift-right = Сдвинуть на вертикаль вправо
editor-roll = Сдвиг на грань
editor-mirror = Отразить
editor-roll-name = Перекатить позицию на следующую грань
editor-mirror-name = Отразить слева направо
editor-white-to-move = Ход белых
editor-whose-turn = Чей ход?
editor-black-to-move = Ход чёрных
editor-fifty-count = Счётчик 50 ходов
editor-fifty-count-name = Полуходы для правила 50 ходов
editor-move-number-name = Номер хода
editor-position-text = Текст позиции
editor-house-rules = Домашние правила
editor-rule-fifty-moves = Правило 50 ходов как в шахматах
editor-rule-draw-freely = Можно тянуть, даже если есть ход
editor-rule-any-colour = Не больше четырёх подряд, даже разных цветов
editor-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
editor-seat = Место { $seat }
editor-seat-to-move = Ходит место { $seat }
editor-add-to-rack = Добавить { WORD($colour, form: "accusative") } месту { $seat }
editor-count-in-rack = Число { WORD($colour, form: "genitive-plural") } у места { $seat }
editor-rack-help = Щелчок добавляет фишку в запас, а правый щелчок убирает
editor-text-error = Текст позиции: { $reason }
editor-help-paint-piece = Нажми или проведи по полям, чтобы поставить { WORD($piece, form: "accusative") }. Второе нажатие убирает фигуру
editor-help-paint-peg = Нажми или проведи по лункам, чтобы поставить { WORD($colour, form: "accusative") } фишку. Второе нажатие убирает её
editor-help-held = Поставь на другое поле или перетащи за доску, чтобы убрать
editor-help-cubar = Возьми цвет из лотка или перетаскивай фишки. Правый щелчок убирает фишку
editor-help-cuchess = Возьми фигуру из лотка или перетаскивай фигуры. Правый щелчок убирает фигуру
editor-help-erase = Нажимай на фишки или проведи по ним, чтобы убрать
editor-over-checkmate = Здесь партия уже окончена: это мат
editor-over-stalemate = Здесь партия уже окончена: это пат
editor-over-material = Здесь партия уже окончена: ни у кого не хватает фигур для мата
editor-over-fifty-moves = Здесь партия уже окончена: пятьдесят ходов истекли
editor-over-out = Здесь партия уже окончена: один запас пуст
editor-over-blocked = Здесь партия уже окончена: мешок пуст, и никто не может ставить

## Making a puzzle

editor-cannot-save = Задачу нельзя сохранить: { $reason }
editor-saved = Задача { $number } сохранена в сборнике «{ $title }». Чтобы отправить её, нажми «Сборники» на вкладке «Задачи»
editor-will-replace = Она заменит в сборнике задачу номер { $number }.
editor-open-in-puzzles = Открыть в «Задачах»
editor-save-puzzle = Сохранить задачу
editor-save-question = Сохранить эту задачу?
editor-checking = Решатель проверяет её…
editor-save-anyway = Всё же сохранить
editor-replace = Заменить
editor-save-unchecked = Сохранить без проверки
editor-keep-both = Оставить обе
editor-goal-go-out = Выложить всё
editor-goal-turn = Ход автора
editor-goal-line = Вариант
editor-goal-line-name = Вариант автора
editor-moves = Ходы
editor-take-back = Взять назад
editor-number-of-moves = Число ходов
editor-puzzle-title = Название
editor-puzzle-author = Автор
editor-puzzle-note = Заметка для решающего
editor-book = Сборник
editor-book-title = Название сборника
editor-new-book = Новый сборник
editor-choose-book = Выбери сборник
editor-goal-saved = { $task }: сохранено в сборнике «{ $book }»
editor-goal-unsaved = Задание: { $task }. Перед сохранением в сборник «{ $book }» оно будет проверено
editor-help-line = Разыграй вариант на доске за обе стороны или введи его
editor-help-turn = Выбери цвет и сделай ход на кубе или введи его
editor-flaw-dual = В ней есть дуаль: после { $line } у { WORD($side, form: "genitive") } есть { $choices }
editor-flaw-second-way = У неё есть второе решение: { $verdict }
editor-flaw-unproved = Её не удалось проверить: { $verdict }
editor-flaw-no-way = У неё нет решения: { $verdict }
editor-flaw-no-solution =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] У неё нет решения: кооперативного мата в { $moves } ход нет
                [few] У неё нет решения: кооперативного мата в { $moves } хода нет
               *[many] У неё нет решения: кооперативного мата в { $moves } ходов нет
            }
        [selfmate]
            { $moves ->
                [one] У неё нет решения: обратного мата в { $moves } ход нет
                [few] У неё нет решения: обратного мата в { $moves } хода нет
               *[many] У неё нет решения: обратного мата в { $moves } ходов нет
            }
       *[mate]
            { $moves ->
                [one] У неё нет решения: мата в { $moves } ход нет
                [few] У неё нет решения: мата в { $moves } хода нет
               *[many] У неё нет решения: мата в { $moves } ходов нет
            }
    }
editor-flaw-short-line =
    { $moves ->
        [one] Есть решение короче: кооперативный мат в { $moves } ход, { $line }
        [few] Есть решение короче: кооперативный мат в { $moves } хода, { $line }
       *[many] Есть решение короче: кооперативный мат в { $moves } ходов, { $line }
    }
editor-flaw-short =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] Есть решение короче: кооперативный мат в { $moves } ход, { $keys }
                [few] Есть решение короче: кооперативный мат в { $moves } хода, { $keys }
               *[many] Есть решение короче: кооперативный мат в { $moves } ходов, { $keys }
            }
        [selfmate]
            { $moves ->
                [one] Есть решение короче: обратный мат в { $moves } ход, { $keys }
                [few] Есть решение короче: обратный мат в { $moves } хода, { $keys }
               *[many] Есть решение короче: обратный мат в { $moves } ходов, { $keys }
            }
       *[mate]
            { $moves ->
                [one] Есть решение короче: мат в { $moves } ход, { $keys }
                [few] Есть решение короче: мат в { $moves } хода, { $keys }
               *[many] Есть решение короче: мат в { $moves } ходов, { $keys }
            }
    }
editor-flaw-two-lines = У неё несколько решений, например { $first } и { $second }
editor-flaw-two-keys = У неё несколько решений: первым ходом может быть { $keys }

## Sending one problem

problem-paste-error = Вставленная задача: { $reason }
problem-send = Послать
problem-send-name = Отправить эту задачу
problem-copy = Копировать как текст
problem-save-alone = Сохранить отдельно…
problem-save-alone-title = Сохранить эту задачу отдельно
problem-file-kind = Сборники задач
problem-copied = Позиция скопирована вместе с заданием. Вставь её в Culica, чтобы решить

## Books

book-title-own = Мои задачи
book-title-pasted = Вставленные задачи
book-title-new = Новый сборник
book-title-untitled = Задача
book-title-received = Полученные задачи
book-title-by = Задачи автора { $author }
book-too-many = в одном сборнике может быть не больше 10 000 задач
book-place = задача { $number }
book-place-titled = задача { $number }, «{ $title }»

## The solver

solver-make-puzzle =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] Сделать задачей: коопмат в { $moves } ход
                [few] Сделать задачей: коопмат в { $moves } хода
               *[many] Сделать задачей: коопмат в { $moves } ходов
            }
        [selfmate]
            { $moves ->
                [one] Сделать задачей: обратный мат в { $moves } ход
                [few] Сделать задачей: обратный мат в { $moves } хода
               *[many] Сделать задачей: обратный мат в { $moves } ходов
            }
       *[mate]
            { $moves ->
                [one] Сделать задачей: мат в { $moves } ход
                [few] Сделать задачей: мат в { $moves } хода
               *[many] Сделать задачей: мат в { $moves } ходов
            }
    }
solver-memory = Решатель занимает не больше { $megabytes } МБ памяти.
solver-mate = Мат
solver-helpmate = Коопмат
solver-selfmate = Обратный
solver-mate-meaning = Сторона, чей ход, ставит мат при любой защите.
solver-helpmate-meaning = Сторона, чей ход, начинает и помогает сопернику поставить ей мат.
solver-selfmate-meaning = Сторона, чей ход, заставляет соперника поставить ей мат.
solver-within = Ходов
solver-solve = Решить
solver-fewer = На ход меньше
solver-more = На ход больше
solver-length = Ходов до мата
solver-progress =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] Коопмат в { $moves } ход: ход { $done } из { $total }
                [few] Коопмат в { $moves } хода: ход { $done } из { $total }
               *[many] Коопмат в { $moves } ходов: ход { $done } из { $total }
            }
        [selfmate]
            { $moves ->
                [one] Обратный мат в { $moves } ход: ход { $done } из { $total }
                [few] Обратный мат в { $moves } хода: ход { $done } из { $total }
               *[many] Обратный мат в { $moves } ходов: ход { $done } из { $total }
            }
       *[mate]
            { $moves ->
                [one] Мат в { $moves } ход: ход { $done } из { $total }
                [few] Мат в { $moves } хода: ход { $done } из { $total }
               *[many] Мат в { $moves } ходов: ход { $done } из { $total }
            }
    }
solver-solving = Решаю…
solver-progress-pieces = Проверено фигур: { $done } из { $total }
solver-go-back = Нажми на доску, чтобы вернуться
solver-stopped = Решатель остановлен
solver-working = Решатель работает
solver-help-cuchess = «Решить» найдёт все решения и проверит, корректна ли задача. Или попробуй ход на доске
solver-help-cubar = Узнай, можно ли выложить всё и сколько фишек можно поставить

## The solver's report on a mate

solver-removable-piece = { CAPITAL(WORD($piece, form: "accusative")) } { WORD($side, form: "genitive") } на { $square } можно убрать: ничего не изменится.
solver-listed-piece = { WORD($piece, form: "accusative") } { WORD($side, form: "genitive") } на { $square }
solver-removable-pieces = Ничего не изменится, если убрать { $pieces }.
solver-dual = После { $line } у { WORD($side, form: "genitive") } есть { $choices }.
solver-none =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] У { WORD($side, form: "genitive") } нет кооперативного мата за { $moves } ход
                [few] У { WORD($side, form: "genitive") } нет кооперативного мата за { $moves } хода
               *[many] У { WORD($side, form: "genitive") } нет кооперативного мата за { $moves } ходов
            }
        [selfmate]
            { $moves ->
                [one] У { WORD($side, form: "genitive") } нет обратного мата за { $moves } ход
                [few] У { WORD($side, form: "genitive") } нет обратного мата за { $moves } хода
               *[many] У { WORD($side, form: "genitive") } нет обратного мата за { $moves } ходов
            }
       *[mate]
            { $moves ->
                [one] У { WORD($side, form: "genitive") } нет мата за { $moves } ход
                [few] У { WORD($side, form: "genitive") } нет мата за { $moves } хода
               *[many] У { WORD($side, form: "genitive") } нет мата за { $moves } ходов
            }
    }
solver-tried-fails =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] Кооперативного мата в { $moves } ход нет: { $reason }
                [few] Кооперативного мата в { $moves } хода нет: { $reason }
               *[many] Кооперативного мата в { $moves } ходов нет: { $reason }
            }
        [selfmate]
            { $moves ->
                [one] Обратного мата в { $moves } ход нет: { $reason }
                [few] Обратного мата в { $moves } хода нет: { $reason }
               *[many] Обратного мата в { $moves } ходов нет: { $reason }
            }
       *[mate]
            { $moves ->
                [one] Мата в { $moves } ход нет: { $reason }
                [few] Мата в { $moves } хода нет: { $reason }
               *[many] Мата в { $moves } ходов нет: { $reason }
            }
    }
solver-tried-helps = Это помогает: { $line }
solver-tried-selfmates =
    { $moves ->
        [one] { $played } ведёт к обратному мату в { $moves } ход
        [few] { $played } ведёт к обратному мату в { $moves } хода
       *[many] { $played } ведёт к обратному мату в { $moves } ходов
    }
solver-tried-mates =
    { $moves ->
        [one] { $played } ведёт к мату в { $moves } ход
        [few] { $played } ведёт к мату в { $moves } хода
       *[many] { $played } ведёт к мату в { $moves } ходов
    }
solver-short-solution =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] У задачи на кооперативный мат в { $moves } ход было бы короткое решение.
                [few] У задачи на кооперативный мат в { $moves } хода было бы короткое решение.
               *[many] У задачи на кооперативный мат в { $moves } ходов было бы короткое решение.
            }
        [selfmate]
            { $moves ->
                [one] У задачи на обратный мат в { $moves } ход было бы короткое решение.
                [few] У задачи на обратный мат в { $moves } хода было бы короткое решение.
               *[many] У задачи на обратный мат в { $moves } ходов было бы короткое решение.
            }
       *[mate]
            { $moves ->
                [one] У задачи на мат в { $moves } ход было бы короткое решение.
                [few] У задачи на мат в { $moves } хода было бы короткое решение.
               *[many] У задачи на мат в { $moves } ходов было бы короткое решение.
            }
    }
solver-set-play = Иллюзорная игра: если бы ходили { WORD($side, form: "nominative") }
solver-sound-helpmate =
    { $moves ->
        [one] Кооперативный мат в { $moves } ход, решение одно. Задача корректна
        [few] Кооперативный мат в { $moves } хода, решение одно. Задача корректна
       *[many] Кооперативный мат в { $moves } ходов, решение одно. Задача корректна
    }
solver-sound =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] Кооперативный мат в { $moves } ход, ключ один: { $keys }. Задача корректна
                [few] Кооперативный мат в { $moves } хода, ключ один: { $keys }. Задача корректна
               *[many] Кооперативный мат в { $moves } ходов, ключ один: { $keys }. Задача корректна
            }
        [selfmate]
            { $moves ->
                [one] Обратный мат в { $moves } ход, ключ один: { $keys }. Задача корректна
                [few] Обратный мат в { $moves } хода, ключ один: { $keys }. Задача корректна
               *[many] Обратный мат в { $moves } ходов, ключ один: { $keys }. Задача корректна
            }
       *[mate]
            { $moves ->
                [one] Мат в { $moves } ход, ключ один: { $keys }. Задача корректна
                [few] Мат в { $moves } хода, ключ один: { $keys }. Задача корректна
               *[many] Мат в { $moves } ходов, ключ один: { $keys }. Задача корректна
            }
    }
solver-has-dual =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] Кооперативный мат в { $moves } ход, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
                [few] Кооперативный мат в { $moves } хода, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
               *[many] Кооперативный мат в { $moves } ходов, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
            }
        [selfmate]
            { $moves ->
                [one] Обратный мат в { $moves } ход, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
                [few] Обратный мат в { $moves } хода, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
               *[many] Обратный мат в { $moves } ходов, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
            }
       *[mate]
            { $moves ->
                [one] Мат в { $moves } ход, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
                [few] Мат в { $moves } хода, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
               *[many] Мат в { $moves } ходов, ключ один: { $keys }. Но есть дуаль: выбор ходов дальше
            }
    }
solver-cooked-at-least =
    { $moves ->
        [one] Кооперативный мат в { $moves } ход, но есть побочные решения. Всего решений не меньше { $count }
        [few] Кооперативный мат в { $moves } хода, но есть побочные решения. Всего решений не меньше { $count }
       *[many] Кооперативный мат в { $moves } ходов, но есть побочные решения. Всего решений не меньше { $count }
    }
solver-cooked-helpmate =
    { $moves ->
        [one] Кооперативный мат в { $moves } ход, но есть побочные решения. Всего решений: { $count }
        [few] Кооперативный мат в { $moves } хода, но есть побочные решения. Всего решений: { $count }
       *[many] Кооперативный мат в { $moves } ходов, но есть побочные решения. Всего решений: { $count }
    }
solver-cooked =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] Кооперативный мат в { $moves } ход, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
                [few] Кооперативный мат в { $moves } хода, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
               *[many] Кооперативный мат в { $moves } ходов, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
            }
        [selfmate]
            { $moves ->
                [one] Обратный мат в { $moves } ход, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
                [few] Обратный мат в { $moves } хода, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
               *[many] Обратный мат в { $moves } ходов, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
            }
       *[mate]
            { $moves ->
                [one] Мат в { $moves } ход, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
                [few] Мат в { $moves } хода, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
               *[many] Мат в { $moves } ходов, но есть побочные решения. Первых ходов { $count }, а должен быть один: { $keys }
            }
    }
solver-zugzwang = Цугцванг: ключ ничем не грозит, но { WORD($side, form: "dative") } приходится ходить.
solver-threat = Ключ создаёт угрозу { $threats }.
solver-long-threat =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] Ключ создаёт угрозу { $threats } с кооперативным матом в { $moves } ход.
                [few] Ключ создаёт угрозу { $threats } с кооперативным матом в { $moves } хода.
               *[many] Ключ создаёт угрозу { $threats } с кооперативным матом в { $moves } ходов.
            }
        [selfmate]
            { $moves ->
                [one] Ключ создаёт угрозу { $threats } с обратным матом в { $moves } ход.
                [few] Ключ создаёт угрозу { $threats } с обратным матом в { $moves } хода.
               *[many] Ключ создаёт угрозу { $threats } с обратным матом в { $moves } ходов.
            }
       *[mate]
            { $moves ->
                [one] Ключ создаёт угрозу { $threats } с матом в { $moves } ход.
                [few] Ключ создаёт угрозу { $threats } с матом в { $moves } хода.
               *[many] Ключ создаёт угрозу { $threats } с матом в { $moves } ходов.
            }
    }
solver-defence-mates = { $played } ставит мат
solver-defence = Если { $played }, то { $replies }
solver-long-defence =
    { $moves ->
        [one] Если { $played }, то { $replies }, мат в { $moves } ход
        [few] Если { $played }, то { $replies }, мат в { $moves } хода
       *[many] Если { $played }, то { $replies }, мат в { $moves } ходов
    }
solver-try-stalemates = { $played } — пат
solver-try-wrong-king = { $played } ставит мат не тому королю
solver-try-too-slow = { $played } не приводит к мату в срок
solver-try-fails = { $played } опровергается ходом { $reply }
solver-tries = Ложные следы
solver-solution = Решение
solver-solutions = Решения
solver-duals = Дуали
solver-key = Ключ
solver-short-mates = Короткие маты
solver-key-checks = Ключ даёт шах.
solver-none-removable = Нужны все фигуры.

## The solver's report on a rack

solver-place = Поставь { $pegs }.
solver-rack-many-ways = выложить всё можно по-разному, например: { $pegs }
solver-rack-one-way = выложить всё можно только так: { $pegs }
solver-rack-some-way = выложить всё можно, и, возможно, не только так: { $pegs }
solver-rack-stuck = ни одну фишку из запаса поставить нельзя
solver-rack-no-way =
    { $held ->
        [one] выложить всё нельзя; можно поставить самое большее { $shed } из { $held } фишки: { $pegs }
        [few] выложить всё нельзя; можно поставить самое большее { $shed } из { $held } фишек: { $pegs }
       *[many] выложить всё нельзя; можно поставить самое большее { $shed } из { $held } фишек: { $pegs }
    }
solver-rack-unproved =
    { $held ->
        [one] поиск прервался, не найдя, как выложить всё; можно поставить хотя бы { $shed } из { $held } фишки: { $pegs }
        [few] поиск прервался, не найдя, как выложить всё; можно поставить хотя бы { $shed } из { $held } фишек: { $pegs }
       *[many] поиск прервался, не найдя, как выложить всё; можно поставить хотя бы { $shed } из { $held } фишек: { $pegs }
    }
solver-shed = Выложено фишек: { $count }
solver-way-out = Как выложить всё
solver-second-way-out = Второй способ

## Solving a CuChess puzzle

attempt-right = Верно.
attempt-hint-piece = Подсказка: пойди { WORD($piece, form: "instrumental") } с { $square }
attempt-hint-move = Подсказка: сыграй { $hint }
attempt-mate =
    { $moves ->
        [one] { WORD($side) } начинают и ставят мат в { $moves } ход
        [few] { WORD($side) } начинают и ставят мат в { $moves } хода
       *[many] { WORD($side) } начинают и ставят мат в { $moves } ходов
    }
attempt-helpmate-last = Теперь поставь мат { WORD($side, form: "dative") } ходом { WORD($mover, form: "genitive") }
attempt-helpmate =
    { $moves ->
        [one] Ты играешь за обе стороны. Пойди за { WORD($mover, form: "genitive") } так, чтобы { WORD($side, form: "nominative") } получили мат в { $moves } ход
        [few] Ты играешь за обе стороны. Пойди за { WORD($mover, form: "genitive") } так, чтобы { WORD($side, form: "nominative") } получили мат в { $moves } хода
       *[many] Ты играешь за обе стороны. Пойди за { WORD($mover, form: "genitive") } так, чтобы { WORD($side, form: "nominative") } получили мат в { $moves } ходов
    }
attempt-selfmate =
    { $moves ->
        [one] { WORD($side) } начинают и заставляют { WORD($opponent, form: "genitive") } поставить мат в { $moves } ход
        [few] { WORD($side) } начинают и заставляют { WORD($opponent, form: "genitive") } поставить мат в { $moves } хода
       *[many] { WORD($side) } начинают и заставляют { WORD($opponent, form: "genitive") } поставить мат в { $moves } ходов
    }
attempt-line = Ход { WORD($side, form: "genitive") }: найди ход автора
attempt-solution = Решение: { $line }
attempt-not-authors = У автора не { $played }
attempt-need-not-mate = Не { $played }: { WORD($side, form: "nominative") } не обязаны ставить мат и играют { $answer }
attempt-no-selfmate-left =
    { $moves ->
        [one] Не { $played }: { WORD($side, form: "nominative") } отвечают { $answer }, и обратного мата в { $moves } ход уже нет
        [few] Не { $played }: { WORD($side, form: "nominative") } отвечают { $answer }, и обратного мата в { $moves } хода уже нет
       *[many] Не { $played }: { WORD($side, form: "nominative") } отвечают { $answer }, и обратного мата в { $moves } ходов уже нет
    }
attempt-no-mate = Не { $played }: это не мат, у { WORD($side, form: "genitive") } есть { $answer }
attempt-no-mate-left =
    { $moves ->
        [one] Не { $played }: { WORD($side, form: "nominative") } отвечают { $answer }, и мата в { $moves } ход уже нет
        [few] Не { $played }: { WORD($side, form: "nominative") } отвечают { $answer }, и мата в { $moves } хода уже нет
       *[many] Не { $played }: { WORD($side, form: "nominative") } отвечают { $answer }, и мата в { $moves } ходов уже нет
    }
attempt-stalemate = Не { $played }: это пат
attempt-wrong-king = Не { $played }: это мат не тому королю
attempt-too-slow = Не { $played }: после этого с матом не успеть
attempt-looking = Ищу подсказку…
attempt-checkmate = Мат.
attempt-forced-checkmate = Мат, как и было задумано.
attempt-authors-line = Это вариант автора.

## Analysis

analysis-depth = глубина { $depth }
analysis-line = Вариант { $number }: { $score } { $moves }
analysis-evaluation = Оценка за белых: { $score }
analysis-engine = Движок
analysis-show-lines = Показать варианты
analysis-reply = Ответ соперника
analysis-better = Ход получше
analysis-save-game = Сохранить партию
analysis-file-kind = Партии Culica
analysis-export-pgn = Экспорт в PGN
analysis-export-pdf = Экспорт партии для печати
analysis-copied-pgn = Партия скопирована как PGN

## Solved endings

ending-solving-one-of = Считаю окончание { $number } из { $count }…
ending-move = { $played }: { $verdict }
ending-solve = Просчитать окончание
ending-solving = Считаю окончание…
ending-only-once = Это делается один раз. Потом у каждого хода здесь будет точная оценка.
ending-mates =
    { $moves ->
        [one] { WORD($side) } ставят мат в { $moves } ход
        [few] { WORD($side) } ставят мат в { $moves } хода
       *[many] { WORD($side) } ставят мат в { $moves } ходов
    }
ending-mate-too-late =
    { $moves ->
        [one] { WORD($side) } не успевают поставить мат в { $moves } ход.
        [few] { WORD($side) } не успевают поставить мат в { $moves } хода.
       *[many] { WORD($side) } не успевают поставить мат в { $moves } ходов.
    }
ending-move-wins = Выигрыш в { $moves }
ending-move-loses = Проигрыш в { $moves }
ending-move-too-late = Мат в { $moves }, но поздно
ending-move-mates = Мат
ending-move-draws = Ничья
ending-move-lasts = Хватит на 50 ходов
ending-draw = Ничья при лучшей игре
ending-fifty-move-draw = Ничья по правилу 50 ходов
ending-may-be-late = Раньше может наступить ничья по правилу 50 ходов.

## A review's controls

review-focus-mine = Мои ошибки ({ $count })
review-focus-named = { $name } ({ $count })
review-focus-all = Все ({ $count })
review-reviewing = Идёт разбор…
review-accuracy = Точность
review-refine = Уточнить
review-refine-name = Закончить глубокий разбор
review-no-mistakes = Ошибок нет
review-mistakes-title = Ошибки
review-first-mistake = Первая ошибка
review-next-mistake = Ещё ошибка
review-previous-mistake = Предыдущая ошибка
review-try-again = Переиграть
review-try-again-name = Переиграть отсюда
review-refining = Уточняю… { $percent }%
review-seat-figures = { $name }: точность { $percent }%; { $tally }
review-seat-tally = { $name }: { $tally }
review-graph-point = Ход { $number }, { $played }: шансы белых { $percent }%
review-accuracy-caption = точность
review-graph = График шансов белых

## A second try at a mistake

review-retry-prompt = Ход: { $name }. Найди что-нибудь получше
review-retry-sound-move = Да, { $played } годится
review-retry-title = Попробуй ещё раз
review-retry-looking = Компьютер смотрит…
review-retry-found = Отличная находка
review-retry-sound-turn = Да, этот ход годится
review-retry-wrong = Не этот
review-retry-better-turn = Есть ход получше.

## A review's sentences

## A child may read these. $reader is "mover" where the reader made the mistake, and $side is the side that made it.

review-turning-move-label = Перелом: { $played }
review-turning-turn-label = Перелом: ход { $number }
review-better-pegs =
    { $wins ->
        [one] Вот ход, который даёт примерно на { $wins } победу больше в 100 партиях: { $pegs }.
        [few] Вот ход, который даёт примерно на { $wins } победы больше в 100 партиях: { $pegs }.
       *[many] Вот ход, который даёт примерно на { $wins } побед больше в 100 партиях: { $pegs }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } зевок
        [few] { $count } зевка
       *[many] { $count } зевков
    }
review-count-mistakes =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
review-count-inaccuracies =
    { $count ->
        [one] { $count } неточность
        [few] { $count } неточности
       *[many] { $count } неточностей
    }
review-count-list = { $first }, { $second }
review-count-none = без ошибок
review-side-accuracy = { WORD($side) } сыграли с точностью { $percent }%.
review-seat-accuracy = Точность места { $seat } — { $percent }%.
review-turning-move = Переломным стал ход { $played }.
review-turning-turn = Переломным стал ход { $number }.
review-too-little = { CAPITAL(WORD($piece)) } взамен — это слишком мало.
review-inaccuracy = { $played } — неточность
review-mistake = { $played } — ошибка
review-blunder = { $played } — зевок
review-headline-inaccuracy = Это неточность
review-headline-mistake = Это ошибка
review-headline-blunder = Это зевок
review-mates-round-edge =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker)) } выходит из-за ребра и ставит мат твоему королю: { $reply }.
       *[anyone] { CAPITAL(WORD($attacker)) } выходит из-за ребра и ставит мат королю { WORD($side, form: "genitive") }: { $reply }.
    }
review-mates =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker)) } ставит мат твоему королю: { $reply }.
       *[anyone] { CAPITAL(WORD($attacker)) } ставит мат королю { WORD($side, form: "genitive") }: { $reply }.
    }
review-takes-and-mates =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "your-accusative") } и ставит мат: { $reply }.
       *[anyone] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } и ставит мат: { $reply }.
    }
review-forces-mate =
    { $moves ->
        [one] Теперь { WORD($opponent, form: "nominative") } ставят мат в { $moves } ход, начиная с { $reply }.
        [few] Теперь { WORD($opponent, form: "nominative") } ставят мат в { $moves } хода, начиная с { $reply }.
       *[many] Теперь { WORD($opponent, form: "nominative") } ставят мат в { $moves } ходов, начиная с { $reply }.
    }
review-takes-and-forces-mate =
    { $reader ->
        [mover]
            { $moves ->
                [one] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "your-accusative") } ходом { $reply }, и { WORD($opponent, form: "nominative") } ставят мат в { $moves } ход.
                [few] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "your-accusative") } ходом { $reply }, и { WORD($opponent, form: "nominative") } ставят мат в { $moves } хода.
               *[many] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "your-accusative") } ходом { $reply }, и { WORD($opponent, form: "nominative") } ставят мат в { $moves } ходов.
            }
       *[anyone]
            { $moves ->
                [one] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } ходом { $reply }, и { WORD($opponent, form: "nominative") } ставят мат в { $moves } ход.
                [few] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } ходом { $reply }, и { WORD($opponent, form: "nominative") } ставят мат в { $moves } хода.
               *[many] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } ходом { $reply }, и { WORD($opponent, form: "nominative") } ставят мат в { $moves } ходов.
            }
    }
review-takes-round-edge =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker)) } из-за ребра берёт { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] { CAPITAL(WORD($attacker)) } из-за ребра берёт { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-takes =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] { CAPITAL(WORD($attacker)) } берёт { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-fork =
    { $reader ->
        [mover] Ответ { $reply } — вилка, которая выигрывает { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] Ответ { $reply } — вилка, которая выигрывает { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-skewer =
    { $reader ->
        [mover] Ответ { $reply } — сквозной удар, который выигрывает { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] Ответ { $reply } — сквозной удар, который выигрывает { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-pin =
    { $reader ->
        [mover] Ответ { $reply } с помощью связки выигрывает { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] Ответ { $reply } с помощью связки выигрывает { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-discovery =
    { $reader ->
        [mover] Ответ { $reply } вскрытым нападением выигрывает { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] Ответ { $reply } вскрытым нападением выигрывает { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-traps =
    { $reader ->
        [mover] Ответ { $reply } ловит { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] Ответ { $reply } ловит { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-removes-defender =
    { $reader ->
        [mover] Ответ { $reply } лишает защиты и выигрывает { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] Ответ { $reply } лишает защиты и выигрывает { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-wins-piece =
    { $reader ->
        [mover] { WORD($opponent) } отвечают { $reply } и затем выигрывают { WORD($victim, form: "your-accusative") } на { $square }.
       *[anyone] { WORD($opponent) } отвечают { $reply } и затем выигрывают { WORD($victim, form: "accusative") } { WORD($side, form: "genitive") } на { $square }.
    }
review-promotes = { WORD($opponent) } превращают пешку на { $square }.
review-promotes-later = { WORD($opponent) } отвечают { $reply } и затем превращают пешку на { $square }.
review-stalemates = Это пат: у { WORD($opponent, form: "genitive") } нет ходов, поэтому только ничья.
review-misses-mate =
    { $moves ->
        [one] Упущен мат в { $moves } ход.
        [few] Упущен мат в { $moves } хода.
       *[many] Упущен мат в { $moves } ходов.
    }
review-misses-piece = Упущен шанс выиграть { WORD($victim, form: "accusative") }.
review-attacks =
    { $reader ->
        [mover] Ответ { $reply } нападает на { WORD($target, form: "your-accusative") }, и твои шансы падают с { $before }% до { $after }%.
       *[anyone] Ответ { $reply } нападает на { WORD($target, form: "accusative") } { WORD($side, form: "genitive") }, и их шансы падают с { $before }% до { $after }%.
    }
review-positional =
    { $reader ->
        [mover] Сразу ничего не теряется, но после { $reply } твои шансы падают с { $before }% до { $after }%.
       *[anyone] Сразу ничего не теряется, но после { $reply } шансы { WORD($side, form: "genitive") } падают с { $before }% до { $after }%.
    }
review-better = Лучше было { $better }.
review-better-mates =
    { $moves ->
        [one] Лучше было { $better } с матом в { $moves } ход.
        [few] Лучше было { $better } с матом в { $moves } хода.
       *[many] Лучше было { $better } с матом в { $moves } ходов.
    }
review-better-wins = Лучше было { $better } с выигрышем { WORD($victim, form: "genitive") }.
review-better-promotes = Лучше было { $better } с превращением пешки.
review-missed-way-out = Можно было выложить всё и победить: { $pegs }.
review-strands = Теперь { WORD($colour, form: "plural") } в запасе некуда поставить.
review-opens = Это даёт другим место для одиночной { WORD($colour, form: "genitive") } фишки.
review-too-few =
    { $more ->
        [one] Можно было поставить ещё { $more } фишку.
        [few] Можно было поставить ещё { $more } фишки.
       *[many] Можно было поставить ещё { $more } фишек.
    }
review-way-out-title = Упущен шанс выложить всё
review-better-turn-title = Был ход получше
review-draws = После этого хода — ничья.
review-misses-checkmate = Упущен мат.
review-misses-promotion = Упущен шанс превратить пешку.
review-one-too-few = Можно было поставить ещё одну фишку.
review-too-many = Потрачены фишки, которые стоило приберечь.
review-worse-cube = Оставшиеся фишки теперь труднее поставить.

## Themes of puzzles: a name, and one sentence that explains it

theme-fork = Вилка
theme-fork-meaning = Одна фигура нападает сразу на две, и спасти можно только одну.
theme-skewer = Сквозной удар
theme-skewer-meaning = Фигура уходит из-под удара, и гибнет та, что стояла за ней.
theme-pin = Связка
theme-pin-meaning = Фигура не может ни уйти, ни защищать: она закрывает короля или более ценную фигуру.
theme-discovery = Вскрытое нападение
theme-discovery-meaning = Одна фигура отходит, чтобы другая дала шах или напала.
theme-trapped-piece = Ловля фигуры
theme-trapped-piece-meaning = Фигуре под ударом некуда уйти.
theme-deflection = Отвлечение
theme-deflection-meaning = Защитника уводят от фигуры, которую он охраняет.
theme-removing-defender = Уничтожение защиты
theme-removing-defender-meaning = Сначала берут защитника, а потом фигуру, которую он охранял.
theme-in-between = Промежуточный ход
theme-in-between-meaning = Взятие подождёт: сначала нужен более срочный ход.
theme-mate-threat = Угроза мата
theme-mate-threat-meaning = Грозит мат, и защита от него стоит материала.
theme-hanging-piece = Висячая фигура
theme-hanging-piece-meaning = Фигуру без защиты можно просто взять.
theme-good-trade = Выгодный размен
theme-good-trade-meaning = Защищённую фигуру берёт менее ценная.
theme-promotion = Превращение
theme-promotion-meaning = По ходу решения превращается пешка.
theme-sacrifice = Жертва
theme-sacrifice-meaning = По ходу решения отдают фигуру.
theme-check-series = Шах за шахом
theme-check-series-meaning = Два шаха подряд или больше не дают сопернику передышки.
theme-stop-mate = Защита от мата
theme-stop-mate-meaning = Грозит мат, и только один ход спасает без потерь.
theme-out-of-check = Защита от шаха
theme-out-of-check-meaning = Из всех защит от шаха безопасна только одна.
theme-safe-square = Безопасное поле
theme-safe-square-meaning = У фигуры под ударом есть одно хорошее поле.
theme-block = Перекрытие
theme-block-meaning = Фигура встаёт на линию удара.
theme-counterattack = Контратака
theme-counterattack-meaning = На угрозу отвечают шахом, взятием или угрозой посильнее.
theme-far-side-fork = Вилка: противоположные грани
theme-far-side-fork-meaning = Фигура нападает на две другие на противоположных гранях, которые не видны разом.
theme-two-face-fork = Вилка на двух гранях
theme-two-face-fork-meaning = Фигура нападает на две другие, стоящие на разных гранях.
theme-bent-line = Связка или удар с изгибом
theme-bent-line-meaning = Линия связки или сквозного удара огибает ребро.
theme-face-rule = В плену на грани
theme-face-rule-meaning = Король мог бы убежать, но шах держит его на грани.
theme-hidden-threat = Угроза из-за ребра
theme-hidden-threat-meaning = Угроза идёт с другой грани, где её легко не заметить.
theme-knight-leap = Конь из-за ребра
theme-knight-leap-meaning = Конь берёт или ставит мат, прыгая на другую грань.
theme-bent-diagonal = Диагональ с изгибом
theme-bent-diagonal-meaning = Слон или ферзь берёт или ставит мат по диагонали, которая огибает ребро.
theme-base = Через базу
theme-base-meaning = Решающее взятие или шах идёт между длинной гранью и базой.
theme-edge = Через ребро
theme-edge-meaning = Решающее взятие или мат приходит с другой грани.
theme-quiet-key = Тихий ход
theme-quiet-key-meaning = Первый ход — без шаха, взятия и превращения.
theme-endgame = Эндшпиль
theme-endgame-meaning = Кроме королей и пешек, осталось не больше четырёх фигур.
theme-gap = Заполни пропуск
theme-gap-meaning = Фишка встаёт между двумя другими.
theme-cross = Ряды крест-накрест
theme-cross-meaning = Одна новая фишка стоит в двух рядах.
theme-contest = Спорная лунка
theme-contest-meaning = Двум цветам нужна одна и та же лунка.
theme-limit = Не больше четырёх
theme-limit-meaning = Заманчивая лунка не годится: ряд выйдет длиннее четырёх.
theme-edges = Через рёбра
theme-edges-meaning = Каждый ряд идёт через ребро.
theme-mate =
    { $moves ->
        [one] Мат в { $moves } ход
        [few] Мат в { $moves } хода
       *[many] Мат в { $moves } ходов
    }
theme-helpmate =
    { $moves ->
        [one] Коопмат в { $moves } ход
        [few] Коопмат в { $moves } хода
       *[many] Коопмат в { $moves } ходов
    }
theme-selfmate =
    { $moves ->
        [one] Обратный мат в { $moves } ход
        [few] Обратный мат в { $moves } хода
       *[many] Обратный мат в { $moves } ходов
    }
theme-go-out = Выложить всё
theme-line = Вариант автора

## Collections of puzzles

puzzle-collection-cuchess = Задачи CuChess
puzzle-collection-cubar = Задачи CuBar
puzzle-rating-note = Рейтинг задач оценён моделью по тому, какие уровни компьютера их решают. Твой рейтинг растёт и падает от первой попытки в каждой задаче.
puzzle-status-new = Новые
puzzle-status-missed = С ошибкой
puzzle-status-solved = Решённые

## Solving a puzzle: the task and the status line

puzzle-task-win = Выиграй материал за { WORD($side, form: "genitive") }
puzzle-task-defend = Найди единственную защиту { WORD($side, form: "genitive") }
puzzle-task-improve = Найди ход получше за { WORD($side, form: "genitive") }
puzzle-solved = Решено!
puzzle-will-come-back = Понадобилась помощь или вторая попытка, поэтому задача ещё вернётся.
puzzle-no-solution = Решатель не находит решения этой задачи
puzzle-wait-for-reply = Дождись ответа
puzzle-is-over = Эта задача окончена
puzzle-solution-coming = Решение…
puzzle-also-wins = Это тоже выигрывает, но найди лучший ход
puzzle-wrong-stalemate = Не { $played }: это пат
puzzle-wrong-mate = Не { $played }: { WORD($side, form: "nominative") } ставят мат ходом { $reply }
puzzle-wrong-mate-in =
    { $moves ->
        [one] Не { $played }: { WORD($side, form: "nominative") } отвечают { $reply } и ставят мат в { $moves } ход
        [few] Не { $played }: { WORD($side, form: "nominative") } отвечают { $reply } и ставят мат в { $moves } хода
       *[many] Не { $played }: { WORD($side, form: "nominative") } отвечают { $reply } и ставят мат в { $moves } ходов
    }
puzzle-wrong-defence = Не { $played }: { WORD($side, form: "nominative") } отвечают { $reply } и получают перевес
puzzle-wrong-win = Не { $played }: { WORD($side, form: "nominative") } отвечают { $reply }. Есть ход лучше
puzzle-prompt-next = Теперь найди следующий ход { WORD($side, form: "genitive") }
puzzle-wins-piece = Это выигрывает { WORD($piece, form: "accusative") }.
puzzle-prompt-win-most = Найди ход, который выигрывает больше всего
puzzle-prompt-win = Решает только один ход
puzzle-prompt-defend = Есть угроза, и спасает только один ход
puzzle-prompt-improve = Подойдёт любой надёжный ход
puzzle-wins-material = Это выигрывает материал.
puzzle-only-defence = Это единственная защита.
puzzle-better = Так лучше.

## Solving a CuBar puzzle. A child reads these

puzzle-pegs-left = Так ходить можно, но в запасе ещё { $pegs }
puzzle-still-to-place = Ещё в запасе: { $pegs }. Нажми на новую фишку, чтобы снять её
puzzle-solution-turn = Решение: поставить { $pegs }
puzzle-hint-turn = Подсказка: { $advice }
puzzle-click-last-slot = Нажми на лунку, где твоя { WORD($colour, form: "feminine") } фишка составит ряд
puzzle-click-slot = Нажми на лунку для { WORD($colour, form: "genitive") } фишки
puzzle-hint-slot = Подсказка: { WORD($colour, form: "feminine") } фишка идёт на { $slot }
puzzle-needs-pegs = В этой задаче нужно ставить фишки
puzzle-rack-empty = Запас пуст.
puzzle-authors-turn = Это ход автора.
puzzle-not-authors-turn = Так ходить можно, но у автора другой ход
puzzle-looking-for-hint = Ищу подсказку…
puzzle-choose-colour = Выбери цвет и нажимай на лунки или перетаскивай фишки
puzzle-row-needs-three = В ряду нужны три фишки. Дострой его или нажми на новую фишку, чтобы снять её
puzzle-last-peg-in-no-row = Здесь твоя фишка не составит ряд. Нажми на другую лунку
puzzle-makes-a-turn = Ход получился. Закончи его или ставь ещё

## A player's own mistakes, as puzzles

mistakes-note-move = Соперник — { $opponent }, ход { $number }. В партии было { $played }.
mistakes-note-turn = Соперник — { $opponent }, ход { $number }. Здесь можно было выложить всё.
mistakes-same-move = Не { $played }: этот ход и был в партии
mistakes-puzzle-title = Из твоей партии
mistakes-last-for-today = Это была последняя из твоих ошибок на сегодня
mistakes-tile = Мои ошибки
mistakes-none-yet = После разбора
mistakes-none-today = Сегодня нет
mistakes-how-to-get = Разбери свою партию, и её ошибки вернутся сюда как задачи
mistakes-to-retry = Из партий: { $count }
mistakes-next-due = Следующая ошибка вернётся { $day }

## The tiles for the ways to train. A short title and a caption have room for some 16 letters

run-tile-best = Твой рекорд: { $best }
theme-tile-weakest = Трудно: { $theme }
puzzle-tile-name = { $title }: { $caption }
puzzle-tile-stop = Нажми, чтобы выйти
puzzle-daily = Задача дня
puzzle-daily-new = Новая
puzzle-daily-missed = Попробуй снова
puzzle-daily-solved = ✓ Решена
run-tile = Забег на три минуты
run-tile-invitation = Обгони часы
theme-results = Результаты по темам
theme-tile-invitation = Выбери тему

## The Puzzles screen

puzzle-book-more-faults = Ещё { $count } — на панели.
puzzle-book-rest-open = Остальные задачи сборника открыты.
puzzle-book-empty = В этом сборнике нет задач. Составь задачу в «Редакторе»
puzzle-headline-solved = Молодец!
puzzle-headline-solved-late = Решено, но не с первой попытки
puzzle-headline-solved-hinted = Решено с подсказкой
puzzle-headline-wrong = Не то
puzzle-headline-solution = Решение
puzzle-headline-last-peg = Поставь последнюю фишку
puzzle-headline-all-pegs = Поставь все свои фишки
puzzle-you-play = Ты играешь за { WORD($side, form: "genitive") }
puzzle-you-have-pegs =
    { $count ->
        [1] У тебя одна фишка
        [one] У тебя { $count } фишка
        [few] У тебя { $count } фишки
       *[many] У тебя { $count } фишек
    }
puzzle-number = Задача { $number }
puzzle-by = автор: { $author }
puzzle-rated-about = рейтинг около { $rating }
puzzle-you-play-both = Ты играешь за обе стороны
puzzle-missed-before = Раньше она не получилась
puzzle-how-to-look = Как искать
puzzle-advice-cubar = Строй ряды из трёх или четырёх фишек одного цвета. Ряд может идти через ребро.
puzzle-advice-defend = Найди угрозу и грань, с которой она идёт. Потом проверь каждый ответ.
puzzle-advice-attack = Проверь каждый шах, взятие и угрозу и загляни за каждое ребро.
puzzle-look-check = Шах
puzzle-look-capture = Взятие
puzzle-look-threat = Угроза
puzzle-hint-cost = Подсказка считается ошибкой и снижает рейтинг.
puzzle-analyse = Анализ
puzzle-next = Следующая
puzzle-show-solution = Решение
puzzle-try-again = Ещё раз
puzzle-skip = Дальше
puzzle-lift-all = Снять все
puzzle-end-turn = Конец хода
puzzle-no-other = Других задач здесь нет. Выбери другой сборник или тему
puzzle-position-copied = Позиция скопирована
puzzle-rating-value = Рейтинг в задачах: { $rating }
puzzle-tally = Решено { $solved } из { $count }
puzzle-tally-streak = Решено { $solved } из { $count } · { $streak } подряд
puzzle-tally-missed = Решено { $solved } из { $count } · повторить: { $missed }
puzzle-recent-results = Верно { $right } из последних { $tried }
puzzle-rating-label = Рейтинг

## The three-minute run

run-rule = Три промаха — и забег окончен.
run-rule-and-best = Три промаха — и забег окончен. Твой рекорд: { $best }.
run-solved = Решено: { $solved }
run-misses = Промахи: { $missed } из { $most }
run-stop = Остановить забег
run-again = Ещё забег
run-restart = Заново
run-new-best = Это твой новый рекорд!
run-none-solved = Не спеши в первых задачах и попробуй снова
run-best-is = Твой рекорд: { $best }
run-time-is-up = Время вышло. Решено: { $solved }
run-three-misses = Три промаха. Решено: { $solved }

## Results by theme

theme-practise-weakest = Решать самую трудную: { $theme }
theme-practise-named = Решать тему «{ $theme }»
theme-to-try = Задач: { $count }
theme-score = Верно { $right } из { $tried }
theme-practise = Решать
theme-results-note = Полоска показывает, сколько задач решено с первой попытки. Самая трудная для тебя тема — наверху.

## The list of puzzles

puzzle-rating-band = От { $least } до { $most }
puzzle-row-new = Задача { $number }, новая: { $title }
puzzle-row-missed = Задача { $number }, с ошибкой: { $title }
puzzle-row-solved = Задача { $number }, решена: { $title }
puzzle-list-title = Все задачи
puzzle-list-empty = Таких задач нет.
puzzle-filter-theme = Тема
puzzle-any-theme = Любая тема
puzzle-filter-rating = Рейтинг
puzzle-any-rating = Любой рейтинг
puzzle-filter-result = Результат
puzzle-any-result = Любой результат

## Puzzle books

puzzle-collection = Сборник
puzzle-list-name = Список всех задач
worksheet-title = Печать листа заданий
puzzle-book-open = Открыть сборник…
puzzle-book-open-title = Открыть сборник задач
puzzle-book-files = Сборники задач
puzzle-book-save = Сохранить копию сборника…
puzzle-book-save-title = Сохранить копию сборника
puzzle-book-remove = Убрать этот сборник…
puzzle-book-remove-title = Убрать этот сборник?
puzzle-book-remove-yes = Убрать
puzzle-book-keep = Оставить
puzzle-make = Составить задачу
puzzle-edit = Изменить эту задачу
puzzle-delete = Удалить эту задачу…
puzzle-delete-title = Удалить эту задачу?
puzzle-keep = Оставить
puzzle-delete-warning = Она навсегда исчезнет из сборника «{ $book }».
puzzle-book-remove-warning = Сборник «{ $book }» исчезнет из списка. Его файл сохранится.
puzzle-book-kept = Сборник сохранён как { $path }

## The worksheet's dialog

worksheet-title-field = Название
worksheet-source = Задачи из
worksheet-theme = Тема
worksheet-search = Поиск
worksheet-search-name = Поиск задач
worksheet-none-fits = Таких задач нет.
worksheet-untick-all = Снять все
worksheet-none-ticked = Отметь задачи для печати.
worksheet-save-pdf = Сохранить в PDF…
worksheet-save-web-page = Сохранить веб-страницу…
worksheet-web-pages = Веб-страницы
worksheet-save-title = Сохранить лист заданий
worksheet-making = Готовлю лист заданий…
worksheet-ticked = Отмеченные задачи
worksheet-tick-all = Отметить все { $count }
worksheet-summary =
    { $puzzles } { $puzzles ->
        [one] задача
        [few] задачи
       *[many] задач
    } на { $pages } { $pages ->
        [one] странице
        [few] страницах
       *[many] страницах
    }, решения — во втором файле.
worksheet-saved = Сохранено: { $path }
worksheet-saved-first = Сохранено: { $path }. Решения будут следом
worksheet-saved-both = Сохранено: { $path }, а рядом решения: { $solutions }.
worksheet-solutions-renamed = Их обычное имя занято другим файлом, и он не тронут.
worksheet-unsolved =
    { $count ->
        [one] Для { $count } задачи решение не найдено.
        [few] Для { $count } задач решение не найдено.
       *[many] Для { $count } задач решение не найдено.
    }
worksheet-page-not-written = Не удалось записать { $path }: { $cause }
worksheet-not-written = { $path }: не записано: { $cause }

## A worksheet and its solutions, on paper or as a web page

worksheet-caption-go-out = Выложи всё за один ход. В запасе { $pegs }
worksheet-caption-turn = Найди ход автора. В запасе { $pegs }
worksheet-heading = Задача { $number }: { $goal }
worksheet-credit = { $title }, автор: { $author }
worksheet-rated-about = Рейтинг около { $rating }
worksheet-solution-label = Задача { $number }:
worksheet-solutions = Решения
worksheet-solutions-of = Решения: { $title }
worksheet-number-in-app = (номер { $number } в программе)
worksheet-no-solution = У этой задачи нет решения.
worksheet-too-deep = За отведённое время решение не найдено. Решатель в «Редакторе» может искать дольше.
worksheet-notes = Примечания
worksheet-name = Имя
worksheet-answer = Ответ
worksheet-rack = Твой запас
worksheet-text-in-notes = Весь текст — в примечаниях в конце.

## Printed games, and all printed pages

print-untitled-game = Партия в { $game }
print-round = Тур { $round }
print-annotator = Комментарии: { $name }
print-start = Начало. Ход: { $name }
print-review = Разбор: { $verdict }
print-after = После { $played }
print-variation-after = Вариант, после { $played }
print-rack-size =
    { $count ->
        [one] { $name }: { $count } фишка.
        [few] { $name }: { $count } фишки.
       *[many] { $name }: { $count } фишек.
    }
print-unfinished = Партия не окончена.
print-too-much-text = слишком много текста для печати; предел — 5 МБ
print-no-font = нет шрифта для печати на этом языке; установи подходящий, например Noto Sans, или выбери другой язык
print-joined-edges = Рёбра с одинаковым номером в чёрном кружке соединены.
print-red-peg = красная фишка
print-yellow-peg = жёлтая фишка
print-green-peg = зелёная фишка
print-blue-peg = синяя фишка

## The list of lessons

learn-title = Уроки
learn-rules = Правила
learn-rules-tooltip = Все правила, с диаграммами, на которых можно играть
explorer-title = Песочница
explorer-tooltip = Поставь любую фигуру на любое поле и посмотри, куда она ходит
learn-course-again = Пройти снова
learn-reset = Сбросить успехи…
learn-stars-earned = ★ { $earned } из { $all }
learn-course-start = Начать: { $lesson }
learn-course-continue = Продолжить: { $lesson }
learn-course-shortcut = { $course }: только отличия
learn-course-progress =
    { $total ->
        [one] { $solved } из { $total } упражнения
        [few] { $solved } из { $total } упражнений
       *[many] { $solved } из { $total } упражнений
    }
learn-course-card = Курс: { $course }, решено { $solved } из { $total }
learn-lesson-card = { $lesson }: решено { $solved } из { $total }
drill-card-summary = Сколько успеешь за минуту?
drill-card-best = Рекорд: { $score }
drill-card = Тренировка на время: рекорд { $score }
learn-reset-question = Все звёзды и очки игрока { $player } в { $game } будут стёрты.
learn-reset-title = Начать заново?
learn-reset-agree = Сбросить
learn-reset-refuse = Оставить

## On several pages

learn-back-to-lessons = ← Уроки
learn-back-to-game = ← К партии
learn-back = ← Назад
learn-fold-net = Свернуть доску
learn-open-net = Развернуть доску
learn-end-turn = Конец хода
learn-draw = Тянуть
learn-pass = Пас
learn-stars = Звёзды: { $earned } из { $most }
learn-rival-pegs =
    { $count ->
        [one] У соперника { $count } фишка
        [few] У соперника { $count } фишки
       *[many] У соперника { $count } фишек
    }
learn-bag = В мешке: { $count }
learn-rival-rack = У соперника: { $pegs }

## The rules reference

learn-rule-list = Правило
learn-rule-previous = Назад
learn-rule-reset = Сброс
learn-fold = Свернуть
learn-unfold = Развернуть
learn-ruling = Наше дополнение к правилам
learn-seat = Место { $seat }
learn-practise = Потренироваться: { $lesson }
learn-diagram-is-live = Эта диаграмма живая: нажми на фигуру и увидишь её ходы.

## Beside the board of an exercise

exercise-well-done = Молодец!
exercise-solved = Решено
exercise-stars-to-win = Можно получить
exercise-king-moves = Один шаг в любую сторону
exercise-queen-moves = Прямо или по диагонали
exercise-rook-moves = По прямым
exercise-bishop-moves = По диагоналям
exercise-knight-moves = Прыгает буквой «Г»
exercise-pawn-moves = Вперёд; бьёт наискосок
exercise-how-to-earn-stars = Чтобы получить три звезды, начни заново и реши без ошибок и без показа ответа.
exercise-try-again = Ещё раз
exercise-show-me = Покажи
exercise-start-over = Заново
exercise-skip = Дальше
exercise-number = Упражнение { $number }
exercise-number-with-stars =
    { $stars ->
        [one] Упражнение { $number }: { $stars } звезда
        [few] Упражнение { $number }: { $stars } звезды
       *[many] Упражнение { $number }: { $stars } звёзд
    }
exercise-hint = Подсказка: { $hint }
exercise-your-moves = Твоих ходов: { $moves }
exercise-fewest-moves = Минимум: { $moves }
exercise-most-moves = На три звезды: не больше { $moves }
exercise-next-lesson = Следующий урок: { $lesson }
exercise-next-course = Следующий курс: { $course }
exercise-play-game = Сыграть в { $game }

## The headline of an exercise: a few words

exercise-headline-solved = Получилось!
exercise-headline-wrong = Попробуй ещё раз
exercise-headline-fold = Сверни доску
exercise-headline-reach = Куда можно пойти?
exercise-headline-attacked = Какие фигуры под боем?
exercise-headline-collect = Собери звёзды
exercise-headline-mate = Поставь мат
exercise-headline-promote = Преврати пешку
exercise-headline-hold = Удержи ничью
exercise-headline-check = Дай шах
exercise-headline-draw = Найди ничью
exercise-headline-safe = Найди безопасный ход
exercise-headline-develop = Выведи фигуру
exercise-headline-free = Открой дорогу
exercise-headline-pegs = Поставь всё, что можешь
exercise-headline-win = Выиграй партию
exercise-headline-deny = Не оставь места
exercise-headline-stop = Останови соперника
exercise-headline-cover = Закрой звёзды
exercise-headline-turn = Твой ход
exercise-headline-move = Твой ход

## The status line of an exercise

exercise-status-solved = Решено. Нажми Enter, чтобы идти дальше.
exercise-status-thinking = Чёрные думают…
exercise-status-reply = Теперь ходит соперник…
exercise-status-open = Покрути доску мышью, потом нажми «Развернуть доску».
exercise-status-fold = Нажми «Свернуть доску».
exercise-status-type = Введи ход и нажми Enter.
exercise-status-move = Нажми на белую фигуру, а потом туда, куда ей идти.
exercise-still-winning = Ты по-прежнему выигрываешь.
exercise-no-peg-fits = Твои фишки поставить некуда.
exercise-choose-colour = Выбери цвет в запасе, потом нажимай на лунки.
exercise-end-turn = Когда всё готово, закончи ход. Нажми на фишку, чтобы снять её.
exercise-click-stars = Нажми на каждую звезду, чтобы поставить туда фишку.
exercise-click-slot = Нажми на лунку, чтобы поставить туда фишку.
exercise-finish-row = Дострой ряд или нажми на фишку, чтобы снять её.
exercise-show-move = Пойди с { $from } на { $to }, { $route }.
exercise-click-squares = Нажми на { $squares }.
exercise-squares-left =
    { $count ->
        [one] Осталось нажать на { $count } поле.
        [few] Осталось нажать на { $count } поля.
       *[many] Осталось нажать на { $count } полей.
    }
exercise-mate-distance =
    { $moves ->
        [one] Отсюда при лучшей игре мат в { $moves } ход.
        [few] Отсюда при лучшей игре мат в { $moves } хода.
       *[many] Отсюда при лучшей игре мат в { $moves } ходов.
    }
exercise-still-drawn =
    { $moves ->
        [one] Пока ничья. Возьми пешку или продержись ещё { $moves } ход.
        [few] Пока ничья. Возьми пешку или продержись ещё { $moves } хода.
       *[many] Пока ничья. Возьми пешку или продержись ещё { $moves } ходов.
    }
exercise-must-type = На этот раз введи ход и нажми Enter.
exercise-piece-first = Сначала нажми на белую фигуру, которой ходишь, а потом на её новое поле.
exercise-must-place = Есть что поставить — значит, нужно ставить.
exercise-wrong-square = Не { $square }.
exercise-dead-end = Отсюда уже не получится. Нажми «Заново».
exercise-no-move-left = Ходов не осталось. Нажми «Заново».

## What is wrong with a try

exercise-unasked-mate = Это мат! Но в упражнении нужно другое.
exercise-stalemate = Это пат, а значит, только ничья.
exercise-no-mate = Это не шах, а значит, и не мат.
exercise-not-as-asked = Так можно, но задание другое.
exercise-not-best = Есть ход сильнее.
exercise-no-check = Этот ход не нападает на чёрного короля.
exercise-no-draw = Это не ничья: партия продолжается.
exercise-escapes-check = Это шах, но чёрные спасаются: с { $from } на { $to }.
exercise-black-takes = Чёрные берут { WORD($victim, form: "your-accusative") }: с { $from } на { $to }.
exercise-escapes-mate = Так чёрные ускользают: с { $from } на { $to }.
exercise-black-wins = Теперь чёрные выигрывают: с { $from } на { $to }.
exercise-black-draws = Теперь чёрные делают ничью: с { $from } на { $to }.
exercise-too-few-pegs =
    { $placed ->
        [one] Ты ставишь { $placed } фишку, а можно { $most }.
        [few] Ты ставишь { $placed } фишки, а можно { $most }.
       *[many] Ты ставишь { $placed } фишек, а можно { $most }.
    }
exercise-rival-can-place = Теперь соперник может поставить { $pegs }.
exercise-rival-can-win = Теперь соперник может поставить { $pegs } и победить.
exercise-no-win = Это не победа: у тебя ещё { $pegs }.
exercise-fifty-moves = Прошло пятьдесят ходов, и это ничья. Нажми «Заново».
exercise-too-few-pieces = Одним конём или слоном мат не поставить, поэтому это ничья.

## For a child who hardly reads: one sentence of easy words, about 36 characters at most, with no digits

exercise-child-rival = Теперь ходит соперник.
exercise-child-take-back = Нажми на эту фишку, чтобы снять её.
exercise-child-no-star = Не на звезде: нажми и сними её.
exercise-child-no-row = Ряда нет: нажми и сними её.
exercise-child-end-turn = Теперь нажми «Конец хода».
exercise-child-open = Теперь разверни обратно.
exercise-child-limit = Пять в ряд — слишком много.
exercise-child-straight = Ряд должен быть прямым.
exercise-child-must-place = У тебя есть нужная фишка.
exercise-child-rack = Сначала нажми на фишку в запасе.
exercise-child-row = Сделай ряд из трёх в пустых лунках.

## Questions about attacks

quiz-headline-attacked = Какая фигура под боем?
quiz-headline-attackers = Кто нападает?
quiz-headline-safe = Какое поле безопасно?
quiz-click-attacked = Нажми на белую фигуру, которую могут взять чёрные.
quiz-click-attacker =
    { WORD($piece, form: "gender") ->
        [feminine] Нажми на чёрную фигуру, которая может взять выделенную { WORD($piece, form: "accusative") }.
       *[masculine] Нажми на чёрную фигуру, которая может взять выделенного { WORD($piece, form: "accusative") }.
    }
quiz-click-safe =
    { WORD($piece, form: "gender") ->
        [feminine] Нажми на кружок, где чёрные не смогут взять выделенную { WORD($piece, form: "accusative") }.
       *[masculine] Нажми на кружок, где чёрные не смогут взять выделенного { WORD($piece, form: "accusative") }.
    }
quiz-is-attacked = { CAPITAL(WORD($attacker)) } с { $from } бьёт поле { $square }.
quiz-is-not-attacked = На { WORD($piece, form: "accusative") } на { $square } никто не нападает.

## The timed drill

drill-title = Тренировка на время
drill-ready = Начнём?
drill-right = Верно!
drill-missed = Ответ подсвечен зелёным
drill-over = Время вышло
drill-example = Замечай такие нападения как можно быстрее.
drill-result =
    { $points ->
        [one] У тебя { $points } очко.
        [few] У тебя { $points } очка.
       *[many] У тебя { $points } очков.
    }
drill-start = Начать
drill-go-on = Дальше
drill-again = Ещё раз
drill-new-best = ★ Новый рекорд!
drill-seconds = { $seconds } с
drill-score = Очки: { $score }
drill-best = Твой рекорд: { $score }
drill-instructions =
    { $seconds ->
        [one] Дай за минуту как можно больше ответов. Все нападения идут через ребро. Ошибка отнимает { $seconds } секунду.
        [few] Дай за минуту как можно больше ответов. Все нападения идут через ребро. Ошибка отнимает { $seconds } секунды.
       *[many] Дай за минуту как можно больше ответов. Все нападения идут через ребро. Ошибка отнимает { $seconds } секунд.
    }
drill-penalty =
    { $seconds ->
        [one] Ошибка отняла { $seconds } секунду. Пока ты смотришь, часы стоят.
        [few] Ошибка отняла { $seconds } секунды. Пока ты смотришь, часы стоят.
       *[many] Ошибка отняла { $seconds } секунд. Пока ты смотришь, часы стоят.
    }

## The explorer

explorer-piece = Фигура
explorer-blockers = Преграды
explorer-clear = Убрать
explorer-blockers-help = Перетащи преграду на доску и двигай по ней. Нажми на неё там, чтобы убрать.
explorer-piece-help = Нажми на любое поле, чтобы поставить её туда, или перетащи её.
explorer-headline = Куда ходит { WORD($piece) }
explorer-study = Изучить { WORD($piece, form: "accusative") }
explorer-blocker = Преграда { WORD($side, form: "genitive") }
explorer-put-blockers = Нажимай на поля, чтобы ставить преграды, потом нажми Esc.
explorer-pawn-on-base = Пешка никогда не стоит на базе.

## What a puzzle asks

learn-task-house-rule = Не больше четырёх подряд, даже разных цветов
learn-task-mate =
    { $moves ->
        [one] { WORD($side) } ставят мат в { $moves } ход
        [few] { WORD($side) } ставят мат в { $moves } хода
       *[many] { WORD($side) } ставят мат в { $moves } ходов
    }
learn-task-helpmate =
    { $moves ->
        [one] Коопмат в { $moves } ход: { WORD($side, form: "nominative") } начинают и помогают { WORD($other, form: "dative") } поставить мат
        [few] Коопмат в { $moves } хода: { WORD($side, form: "nominative") } начинают и помогают { WORD($other, form: "dative") } поставить мат
       *[many] Коопмат в { $moves } ходов: { WORD($side, form: "nominative") } начинают и помогают { WORD($other, form: "dative") } поставить мат
    }
learn-task-selfmate =
    { $moves ->
        [one] Обратный мат в { $moves } ход: { WORD($side, form: "nominative") } заставляют { WORD($other, form: "genitive") } поставить мат
        [few] Обратный мат в { $moves } хода: { WORD($side, form: "nominative") } заставляют { WORD($other, form: "genitive") } поставить мат
       *[many] Обратный мат в { $moves } ходов: { WORD($side, form: "nominative") } заставляют { WORD($other, form: "genitive") } поставить мат
    }
learn-task-line = Найди вариант за { WORD($side, form: "genitive") }
learn-task-go-out = Выложи всё за один ход
learn-task-turn = Найди ход автора

## Why a puzzle cannot be used. These may follow a colon, so they have no capital and no full stop.

learn-goal-is-for-cubar = выложить всё — задание для CuBar, а это позиция CuChess
learn-goal-is-for-cuchess = мат — задание для CuChess, а это позиция CuBar
learn-goal-empty-line = в варианте автора нет ходов
learn-goal-empty-turn = в ходе автора нет фишек
learn-goal-must-place = ход автора должен ставить фишки
learn-goal-game-over = партия уже окончена: один запас пуст или никто не может ставить
learn-goal-no-move = у { WORD($side, form: "genitive") } нет ходов, поэтому партия окончена
learn-goal-mate-length =
    { $most ->
        [one] мат занимает от 1 до { $most } хода, а не { $moves }
        [few] мат занимает от 1 до { $most } ходов, а не { $moves }
       *[many] мат занимает от 1 до { $most } ходов, а не { $moves }
    }
learn-book-no-object = задача — это объект JSON с полями "position" и "goal"
learn-book-no-position = в ней нет "position"
learn-book-no-goal = её "goal" должно быть "mate in N", "helpmate in N" или "selfmate in N" с числом, "go out" или "line"
learn-book-not-boolean = "{ $field }" должно быть true или false

## The window: the dialog with the codes

devices-title = Игра на своём устройстве
devices-scan = Каждый игрок сканирует свой код камерой телефона. Код действует один раз.
devices-watch-code = Код для зрителей
devices-help = Не подключиться?
devices-try-again = Повторить
devices-another-port = Взять другой порт
devices-pass-and-play = Играть по очереди за этим экраном
devices-watchers = Зрители
devices-copy-link = Копировать
devices-give-new-code = Выдать новый код
devices-give-to-screen = Играть за этим экраном
devices-give-to-computer = Отдать компьютеру
devices-joined = В игре
devices-away = Нет связи
devices-address = Адрес
devices-address-loopback = Этот адрес откроется только в браузере на этом компьютере. Подключись к сети или выбери другой.
devices-address-unlikely = Домашние телефоны вряд ли откроют этот адрес.
devices-unencrypted = Партия передаётся без шифрования, поэтому играй в сети, которой доверяешь.
devices-cannot-join = Устройства не могут подключиться.
devices-qr-code = QR-код: { $name }
devices-qr-code-watchers = QR-код для зрителей
devices-copy-link-for = Копировать ссылку: { $name }
devices-copy-link-watchers = Копировать ссылку для зрителей
devices-seat-of = Место игрока «{ $name }»
devices-change-seat = Сменить…
devices-has-joined = { $name } в игре
devices-is-away = { $name } не на связи
devices-help-wifi = Подключи каждое устройство к той же сети Wi-Fi, что и этот компьютер, и выключи VPN. Мобильный интернет не подойдёт.
devices-help-guest = Гостевой, гостиничный и школьный Wi-Fi часто не даёт устройствам связаться. Поможет общая точка доступа на телефоне.
devices-help-firewall = Может мешать брандмауэр этого компьютера. Разреши Culica работу в частных сетях или открой порт из ссылки.
devices-help-address = Если у этого компьютера несколько адресов, попробуй другой из списка.

## The window: what a network address leads to

devices-network-wifi = Wi-Fi
devices-network-local = локальная сеть
devices-network-public = публичный, может быть открыт в интернет
devices-network-virtual = контейнеры или виртуальные машины
devices-network-vpn = VPN
devices-network-unconfigured = нет роутера
devices-network-loopback = только этот компьютер

## The window: questions before a change

devices-address-title = Сменить адрес?
devices-address-yes = Сменить
devices-address-effect = Всем, кто подключился, придётся сканировать новый код.
devices-all-to-screen-title = Играть по очереди?
devices-all-to-screen-effect = Все устройства отключатся, и все будут ходить по очереди за этим экраном.
devices-could-show-rack = Так может открыться скрытый запас, поэтому об этом узнают все игроки.
devices-all-are-told = Об этом узнают все игроки.
devices-new-code-title = Выдать новый код?
devices-new-code-yes = Выдать новый код
devices-new-code-effect = Старый код перестанет работать, а кто отсканирует новый, будет играть за игрока «{ $name }».
devices-to-screen-title = Играть за этим экраном?
devices-play-here = Играть здесь
devices-to-screen-effect = Устройство игрока «{ $name }» отключится, и за это место будут играть здесь.
devices-to-computer-title = Отдать место компьютеру?
devices-to-computer-yes = Отдать
devices-to-computer-effect = Устройство игрока «{ $name }» отключится, а игру продолжит компьютер.

## The window: during the game

devices-button = Устройства
devices-button-offline = Устройства: нет сети
devices-button-away = Нет связи: { $count }
devices-withdraw = Отозвать
devices-waiting-for =
    { $count ->
       *[other] Ждём ответа: { $names }…
    }
devices-card-here = на устройстве
devices-card-away = нет связи
devices-card-invited = ждём

## Why the server cannot start. Each is given a capital and a full stop.

server-port-in-use = порт { $port } по адресу { $address } занят другой программой или другой копией Culica
server-no-such-address = у этого компьютера сейчас нет адреса { $address }
server-cannot-listen = не удаётся принимать подключения на { $address }: { $reason }

## The server's refusals

server-bad-invitation = Этот код уже использован или не от этой партии. Попроси у ведущего новый.
server-unknown-key = Нужен ключ, который выдаётся при входе в игру.
server-watcher = Зритель не может играть.
server-stale = С той версии партия ушла вперёд.
server-not-your-turn = Сейчас не твой ход.
server-busy = Компьютер ведущего занят. Попробуй ещё раз.
server-game-over = Партия окончена.
server-not-now = Сейчас этого сделать нельзя.
server-foreign-origin = Host или Origin не принадлежит этому серверу. Используй ссылку с экрана ведущего.
server-too-many-requests = Слишком много запросов. Подожди секунду.
server-too-slow = Тело запроса не пришло вовремя.
server-not-found = Такой страницы нет.
server-wrong-method = Эта страница не принимает такой метод.
server-body-too-large =
    { $count ->
        [one] Тело запроса может занимать не больше { $count } байта.
        [few] Тело запроса может занимать не больше { $count } байт.
       *[many] Тело запроса может занимать не больше { $count } байт.
    }
server-malformed = Запрос не читается: { $reason }.
server-body-cut-short = Запрос не читается: его тело оборвано.
server-not-a-websocket = Запрос не читается: этот адрес — для WebSocket.

## Why the server closes a connection. Each has room for 123 bytes: 60 Cyrillic letters, or 40 Chinese characters.

server-close-too-many-pages = Эта партия открыта на слишком многих страницах.
server-close-too-many-requests = Слишком много запросов.
server-close-bad-message = В сообщении нужно указать, как рисовать доску.
server-close-no-seat = У этого ключа больше нет места.

## The phone page: fixed text

page-needs-javascript = Для Culica нужен JavaScript.
page-join = Войти в игру
page-players = Игроки
page-board = Доска
page-your-rack = Твой запас
page-tools = Вид и помощь
page-roll-left = Грань слева
page-roll-right = Грань справа
page-whole-net = Развёртка
page-more = Ещё
page-type-move = Введи ход
page-play-typed = Пойти
page-notices = Сообщения
page-moves = Ходы
page-joining = Подключение…
page-try-again = Повторить
page-invited = Тебя приглашают в игру. Код места действует один раз, поэтому входи из того браузера, в котором будешь играть.
page-scan = Чтобы войти в игру, отсканируй свой код с экрана ведущего.
page-finding = Поиск партии
page-not-joined = Войти не удалось
page-shut-out-title = Эта ссылка больше не работает
page-shut-out = Ведущий передал твоё место или начал другую партию. Попроси новый код.
page-unreachable = Нет связи с ведущим.
page-reconnecting = Нет связи с ведущим. Пробуем снова…
page-close-up = Крупно
page-resign-title = Сдаться?
page-resign-effect = Ты сдаёшься, и побеждает соперник.
page-resign-yes = Да, сдаться
page-resign-no = Играть дальше
page-promotion-title = Кем станет пешка?
page-move-example = Введи ход, например b1-b3
page-turn-example = Введи ход, например r:a1,b1,c1

## The phone page: entering a move

page-bad-promotion = Пешка не может стать этой фигурой.
page-no-such-slot = Такой лунки нет.
page-no-such-colour = Такого цвета нет.
page-no-such-square = Такого поля нет.
page-choose-promotion = Выбери, кем станет пешка.
page-turn-may-grow = Ход получился. Закончи его или ставь ещё.
page-turn-complete = Ход получился, и больше поставить нечего.
page-choose-peg = Выбери фишку в своём запасе.
page-tap-target = Нажми на отмеченное поле, чтобы пойти { WORD($piece, form: "instrumental") }.
page-cannot-stop-check =
    { WORD($piece, form: "gender") ->
        [feminine] Эта { WORD($piece) } не может спасти короля от шаха.
       *[masculine] Этот { WORD($piece) } не может спасти короля от шаха.
    }
page-no-move =
    { WORD($piece, form: "gender") ->
        [feminine] У этой { WORD($piece, form: "genitive") } нет ходов.
       *[masculine] У этого { WORD($piece, form: "genitive") } нет ходов.
    }
page-go-on = Поставь ещё { WORD($colour, form: "accusative") } в отмеченную лунку, чтобы вышел ряд из трёх.
page-tap-slot = Нажми на отмеченную лунку, чтобы поставить { WORD($colour, form: "accusative") }.
page-colour-fits-nowhere = Твои { WORD($colour, form: "plural") } фишки сейчас некуда поставить. Выбери другой цвет.
page-no-row-yet = Для { $slots } ещё нет ряда из трёх. Дострой его или нажми на фишку, чтобы снять её.

## The phone page: the headline, which has one line of about 22 letters

page-you-win = Твоя победа!
page-paused = Пауза
page-in-check = Тебе шах
page-your-move = Твой ход
page-your-turn = Твой ход
page-turn-of = Ход: { $name }

## The phone page: under the headline

page-paused-advice = Ход: { $name }. Игру продолжит ход или кнопка «Дальше».
page-must-draw = Твои фишки поставить некуда, поэтому ты тянешь.
page-must-pass = Ставить нечего, а мешок пуст, поэтому ты пасуешь.
page-how-to-place = Выбери фишку в запасе, потом нажми на лунку.
page-how-to-move = Нажми на фигуру, потом на поле, куда она идёт.
page-about-to-begin = Партия скоро начнётся.
page-you-drew = Тебе досталась { WORD($colour, form: "feminine") } фишка.
page-new-pegs = Новое в твоём запасе: { $pegs }.

## The phone page: buttons, with little room

page-next-round = Следующий тур
page-play-again = Сыграть ещё
page-resume = Дальше
page-draw-peg = Тянуть
page-pass = Пас
page-end-turn = Конец хода
page-clear = Снять
page-offer-draw = Предложить ничью
page-resign = Сдаться

## The phone page: under a player's name, with room for about 10 letters. The player's gender is unknown.

page-note-you = ты
page-note-invited = ждём
page-note-away = нет связи
page-note-laid = фишек: { $count }
page-note-drew = из мешка
page-note-passed = пас

## The phone page: titles, and what a screen reader says

page-title = { $headline } – Culica
page-game-and-round = { $game } · Тур { $round } из { $rounds }
page-bag = Фишек в мешке: { $count }
page-rack-size = в запасе { $count }
page-points = очки: { $points }
page-pegs =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }
        [few] { $count } { WORD($colour, form: "plural") }
       *[many] { $count } { WORD($colour, form: "genitive-plural") }
    }
page-pegs-no-room =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }, нет места
        [few] { $count } { WORD($colour, form: "plural") }, нет места
       *[many] { $count } { WORD($colour, form: "genitive-plural") }, нет места
    }
page-close-up-of = Крупно: вертикали { $columns }

## What every player is told

devices-notice-new-code = Ведущий выдал новый код для места игрока «{ $name }».
devices-notice-at-screen = За игрока «{ $name }» теперь играют за экраном ведущего.
devices-notice-on-device = За игрока «{ $name }» теперь играют с устройства.
devices-notice-computer = За игрока «{ $name }» теперь играет компьютер.

## Refusals: how one is put together

file-error-at = { $place }: { $cause }
file-place-within = { $outer }, { $inner }
file-error-with-hint = { $cause } ({ $hint })
file-place-game = партия { $number }
file-place-line = строка { $number }
file-place-line-and-column = строка { $line }, столбец { $column }
file-place-position = позиция в строке { $line }
file-place-move = ход { $number }, { $text }
file-place-turn = ход { $number }, { $text }
file-place-entry = запись { $number } в "moves"
pgn-place-tag = тег { $name }

## Refusals: the disk

file-system-error =
    { $kind ->
        [not-found] нет такого файла или папки ({ $text })
        [permission-denied] нет доступа ({ $text })
        [disk-full] на диске нет места ({ $text })
        [read-only-disk] диск только для чтения ({ $text })
        [is-a-folder] это папка ({ $text })
       *[other] ошибка системы ({ $text })
    }
file-read-only = файл только для чтения
file-is-folder = это папка, а не файл
file-no-such-source = такого файла нет, и это не позиция, не cuchess и не cubar

## Refusals: any file or pasted text

file-too-large = файл больше предела в 64 МБ
file-too-many-moves = в одной партии может быть не больше 100 000 ходов вместе с вариантами
file-too-deep = варианты вложены глубже предела в 100 уровней
file-too-many-tags = в одной партии может быть не больше 1 000 000 тегов
file-newer-format = это формат { $format }, из более новой версии Culica
file-is-puzzle-book = это сборник задач, а не партия: открой его в окне программы
file-not-text =
    { $kind ->
        [picture] это картинка, а не простой текст
        [pdf] это документ PDF, а не простой текст
        [rich-text] это текст с оформлением, а не простой текст
        [archive-or-office] это архив или офисный документ, а не простой текст
        [office] это офисный документ, а не простой текст
        [archive] это архив, а не простой текст
       *[binary] это двоичные данные, а не простой текст
    }
file-empty = здесь пусто: нет ни партии, ни позиции
file-no-such-game =
    { $count ->
        [1] партии { $number } нет: здесь только одна партия
        [one] партии { $number } нет: здесь только { $total } партия
        [few] партии { $number } нет: здесь только { $total } партии
       *[many] партии { $number } нет: здесь только { $total } партий
    }
file-cubar-players = в CuBar играют от двух до четырёх игроков
file-position-too-long = это слишком длинно для позиции
file-game-over =
    { $status ->
        [checkmate] партия уже окончена (мат)
        [stalemate] партия уже окончена (пат)
        [insufficient-material] партия уже окончена (мало фигур для мата)
        [agreed] партия уже окончена (ничья по согласию)
        [resigned] партия уже окончена (игрок сдался)
        [timeout] партия уже окончена (время вышло)
        [adjudicated] партия уже окончена (результат присуждён)
        [out] партия уже окончена (выложены все фишки)
        [blocked] партия уже окончена (никто не может ставить)
       *[other] партия уже окончена
    }

## Refusals: .culica files and other JSON

file-json-no-format = этот JSON — не файл Culica: в нём нет числа "format" от 1
file-json-cut-off = файл обрывается раньше конца
file-json-syntax = это не JSON: поищи неверную запятую, кавычку или скобку
file-json-value = значение пропущено или неверно: { $text }
file-unknown-game = { $text } — не cuchess и не cubar
file-not-cubar-position = это не позиция CuBar
file-no-bag = для партии в CuBar нужен порядок фишек в мешке
file-not-a-peg = { $letter } — не r, y, g или b
file-no-such-entry =
    { $count ->
        [one] среди { $total } хода нет записи { $number }
        [few] среди { $total } ходов нет записи { $number }
       *[many] среди { $total } ходов нет записи { $number }
    }
file-entry-not-earlier = запись { $number } не стоит раньше этой
file-entry-no-move = в ней нет "move"
file-bad-result = он бывает только в CuChess, и это resigned с победителем, agreed без победителя, timeout или adjudicated
file-too-many-seats = мест больше, чем бывает в любой игре
file-wrong-seat-count = их { $found }, а в партии { $wanted }
file-bad-series = нужны номер тура от 1 до "rounds" и очки для каждого места
file-not-a-time = { $text } — не время вида 2025-03-31T19:30:00Z
file-not-an-arrow = { $text } — не стрелка вида Ga1a3
file-not-a-ring = { $text } — не обведённое поле вида Ra1

## Refusals: PGN and lists of moves

pgn-nothing = здесь нет ни ходов, ни тегов, ни позиции
pgn-unclosed-tag = тег должен кончаться кавычкой и скобкой
pgn-unknown-rule = правила { $text } у нас нет: напиши "chess" или убери тег
pgn-ordinary-chess = это партия в обычные шахматы, а не в CuChess
pgn-other-variant = это партия в { $variant }, а не в CuChess
pgn-no-cubar = список ходов бывает только для CuChess, а партии в CuBar хранятся в файлах .culica
pgn-may-be-ordinary-chess = CuChess нигде не упомянут, так что это могут быть обычные шахматы
pgn-null-move = пустой ход запрещён: пропускать ход нельзя
pgn-unclosed-comment = комментарий открыт знаком { "{" } и не закрыт
pgn-unopened-comment = здесь закрывается комментарий, который не был открыт
pgn-unclosed-variation = вариант открыт знаком ( и не закрыт
pgn-unopened-variation = знак ) закрывает вариант, который не был открыт
pgn-variation-without-move = вариант должен идти после хода, который он заменяет
pgn-not-a-glyph = ${ $digits } — не знак оценки: они идут от $0 до $255
pgn-list-not-plain = в списке ходов для продолжения не может быть тегов и вариантов
pgn-letters-ambiguous =
    { $languages ->
        [german-french] буквы фигур могут быть немецкими или французскими, и ходы выходят разные; запиши их по-английски
        [german-spanish] буквы фигур могут быть немецкими или испанскими, и ходы выходят разные; запиши их по-английски
       *[french-spanish] буквы фигур могут быть французскими или испанскими, и ходы выходят разные; запиши их по-английски
    }
pgn-letters-used =
    { $language ->
        [german] прочитано с немецкими буквами фигур
        [french] прочитано с французскими буквами фигур
       *[spanish] прочитано с испанскими буквами фигур
    }

## Opening, saving and deleting

file-not-read = Не удалось прочитать { $path }: { $cause }.
file-kept-as = Файл сохранён как { $path }.
file-left = Файл оставлен как есть.
file-left-unsaved = Файл оставлен как есть, и изменения не сохранятся.
file-devices-need-codes = Устройствам нужны новые коды.
file-paste-refused = Вставленный текст: { $cause }
file-on-devices-elsewhere = Партию { $path } играют на устройствах из другого окна, поэтому здесь её открыть нельзя.
file-not-resumed = Партия { $path } не продолжена: при её открытии работа Culica прервалась. Она осталась на вкладке «Партии».
file-saved = Сохранено: { $path }
file-not-saved = Не удалось сохранить { $path }: { $cause }
file-not-written = Не удалось записать { $path }: { $cause }
file-not-deleted = Не удалось удалить { $path }: { $cause }
file-not-deleted-while-open = Не удалось удалить { $path }: файл открыт в другом окне
file-not-restored = Не удалось восстановить { $path }: { $cause }
file-book-not-removed = Не удалось убрать { $path }: { $cause }
file-no-such-book = сборника «{ $title }» нет

## Choosing a file

file-open-title = Открыть партию
file-kind-openable = Партии, позиции и сборники задач
file-kind-all = Все файлы
file-use-system-dialog = Выбери файл в окне системы.
file-none-chosen = Файл не выбран.
file-type-a-path = Ввести путь вручную
file-path-label = Путь к файлу
file-replace = Заменить
file-path-empty = Введи путь к файлу.
file-path-is-folder = { $path } — это папка. Добавь имя файла.
file-path-no-file = Файла { $path } нет.
file-path-no-folder = Папки { $path } нет.
file-path-exists = Файл { $path } уже есть.

## Choosing a game from a file of many

file-picker-title = Выбери партию
file-picker-count =
    { $count ->
        [one] Здесь { $count } партия.
        [few] Здесь { $count } партии.
       *[many] Здесь { $count } партий.
    }
file-picker-game = Партия { $number }
file-picker-players = Игроки
file-picker-result = Результат
file-picker-date = Дата
file-picker-event = Турнир

## The window

window-plays-a-copy = Эта партия открыта в другом окне, поэтому здесь игра идёт в копии
window-unsaved-title = Выйти без сохранения?
window-unsaved-question =
    { $failure }.

    Если выйти сейчас, изменения в этом файле пропадут. Сохранить партию в другом месте можно через «Файл», «Сохранить как».
window-quit-anyway = Всё равно выйти
window-stay = Остаться
window-cannot-start = Culica не запускается: { $cause }.
window-no-display = нет дисплея, чтобы открыть окно; culica-cli работает без него
window-display-unreachable = дисплей недоступен, поэтому окно не открыть; culica-cli работает без него
window-no-opengl = окно не открыть: у этого дисплея нет подходящего OpenGL
