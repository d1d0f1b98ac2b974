### The one word for each thing, which every message keeps to.
###
### The reader is «ты», and ё is always written. No past tense or adjective gives the reader or a player a gender.
### A name is never declined. In CuChess it may be the plural «Белые», so no verb agrees with it there: «Ход: Аня».
### It may also end in a digit («Место 2»), so no number follows it directly.
###
### Chess: check шах, checkmate мат, stalemate пат, draw ничья, resign сдаться, promotion превращение,
###   en passant взятие на проходе, move ход, variation вариант, square поле, row горизонталь, column вертикаль,
###   diagonal диагональ, fork вилка, pin связка, skewer сквозной удар, discovered attack вскрытое нападение,
###   hanging piece висячая фигура, trapped piece ловля фигуры, deflection отвлечение, inaccuracy неточность,
###   mistake ошибка, blunder зевок, engine движок, evaluation оценка, rating рейтинг, puzzle задача,
###   helpmate кооперативный мат (коопмат), selfmate обратный мат, key ключ, dual дуаль, threat угроза,
###   zugzwang цугцванг, set play иллюзорная игра, try ложный след, cook побочное решение, odds фора.
### The board: solid объёмная доска (3D on buttons), net развёртка, face грань, edge ребро, corner угол, base база,
###   twin edges рёбра с одним номером, ghost бледная копия грани, to fold свернуть, to unfold развернуть.
### CuBar: peg фишка, slot лунка, rack запас, bag мешок, row ряд, ring кольцо, turn ход, seat место, to place ставить,
###   to draw тянуть, to pass пасовать, to go out выложить всё, round тур, match матч, house rule домашнее правило.
### The app: game партия (игра for CuChess or CuBar itself), review разбор, analysis анализ, hint подсказка,
###   coach тренер, tracker счётчик, lesson урок, exercise упражнение, course курс, book сборник,
###   worksheet лист заданий, solver решатель, host ведущий, watcher зритель.

## Pieces

pawn = пешка
    .gender = feminine
    .accusative = пешку
    .your-accusative = твою пешку
    .genitive = пешки
    .instrumental = пешкой
    .genitive-plural = пешек
knight = конь
    .gender = masculine
    .accusative = коня
    .your-accusative = твоего коня
    .genitive = коня
    .instrumental = конём
    .genitive-plural = коней
bishop = слон
    .gender = masculine
    .accusative = слона
    .your-accusative = твоего слона
    .genitive = слона
    .instrumental = слоном
    .genitive-plural = слонов
rook = ладья
    .gender = feminine
    .accusative = ладью
    .your-accusative = твою ладью
    .genitive = ладьи
    .instrumental = ладьёй
    .genitive-plural = ладей
queen = ферзь
    .gender = masculine
    .accusative = ферзя
    .your-accusative = твоего ферзя
    .genitive = ферзя
    .instrumental = ферзём
    .genitive-plural = ферзей
king = король
    .gender = masculine
    .accusative = короля
    .your-accusative = твоего короля
    .genitive = короля
    .instrumental = королём
    .genitive-plural = королей

## Pieces with their side

white-pawn = белая пешка
    .gender = feminine
    .accusative = белую пешку
    .your-accusative = твою белую пешку
    .genitive = белой пешки
    .instrumental = белой пешкой
    .genitive-plural = белых пешек
white-knight = белый конь
    .gender = masculine
    .accusative = белого коня
    .your-accusative = твоего белого коня
    .genitive = белого коня
    .instrumental = белым конём
    .genitive-plural = белых коней
white-bishop = белый слон
    .gender = masculine
    .accusative = белого слона
    .your-accusative = твоего белого слона
    .genitive = белого слона
    .instrumental = белым слоном
    .genitive-plural = белых слонов
white-rook = белая ладья
    .gender = feminine
    .accusative = белую ладью
    .your-accusative = твою белую ладью
    .genitive = белой ладьи
    .instrumental = белой ладьёй
    .genitive-plural = белых ладей
white-queen = белый ферзь
    .gender = masculine
    .accusative = белого ферзя
    .your-accusative = твоего белого ферзя
    .genitive = белого ферзя
    .instrumental = белым ферзём
    .genitive-plural = белых ферзей
white-king = белый король
    .gender = masculine
    .accusative = белого короля
    .your-accusative = твоего белого короля
    .genitive = белого короля
    .instrumental = белым королём
    .genitive-plural = белых королей
black-pawn = чёрная пешка
    .gender = feminine
    .accusative = чёрную пешку
    .your-accusative = твою чёрную пешку
    .genitive = чёрной пешки
    .instrumental = чёрной пешкой
    .genitive-plural = чёрных пешек
black-knight = чёрный конь
    .gender = masculine
    .accusative = чёрного коня
    .your-accusative = твоего чёрного коня
    .genitive = чёрного коня
    .instrumental = чёрным конём
    .genitive-plural = чёрных коней
black-bishop = чёрный слон
    .gender = masculine
    .accusative = чёрного слона
    .your-accusative = твоего чёрного слона
    .genitive = чёрного слона
    .instrumental = чёрным слоном
    .genitive-plural = чёрных слонов
black-rook = чёрная ладья
    .gender = feminine
    .accusative = чёрную ладью
    .your-accusative = твою чёрную ладью
    .genitive = чёрной ладьи
    .instrumental = чёрной ладьёй
    .genitive-plural = чёрных ладей
black-queen = чёрный ферзь
    .gender = masculine
    .accusative = чёрного ферзя
    .your-accusative = твоего чёрного ферзя
    .genitive = чёрного ферзя
    .instrumental = чёрным ферзём
    .genitive-plural = чёрных ферзей
black-king = чёрный король
    .gender = masculine
    .accusative = чёрного короля
    .your-accusative = твоего чёрного короля
    .genitive = чёрного короля
    .instrumental = чёрным королём
    .genitive-plural = чёрных королей

## Sides

white = Белые
    .nominative = белые
    .genitive = белых
    .dative = белым
black = Чёрные
    .nominative = чёрные
    .genitive = чёрных
    .dative = чёрным

## CuBar's colours

# The attributes agree with «фишка», so the singular ones are feminine.

red = красный
    .feminine = красная
    .accusative = красную
    .genitive = красной
    .plural = красные
    .genitive-plural = красных
yellow = жёлтый
    .feminine = жёлтая
    .accusative = жёлтую
    .genitive = жёлтой
    .plural = жёлтые
    .genitive-plural = жёлтых
green = зелёный
    .feminine = зелёная
    .accusative = зелёную
    .genitive = зелёной
    .plural = зелёные
    .genitive-plural = зелёных
blue = синий
    .feminine = синяя
    .accusative = синюю
    .genitive = синей
    .plural = синие
    .genitive-plural = синих
