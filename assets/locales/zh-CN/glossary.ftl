### The one word for each thing, which every message keeps to. The reader is addressed as 你.
###
### Chess: check 将军, checkmate 将杀 (mate in 2: 2 步杀), stalemate 逼和, draw 和棋, resign 认输, promotion 升变,
###   en passant 吃过路兵, move 步 or 着法, variation 变着, square 格, row 行, column 列, diagonal 斜线, fork 捉双, pin 牵制,
###   skewer 串击, discovered attack 闪击, hanging piece 无根子, trapped piece 困子, deflection 引离, inaccuracy 缓着,
###   mistake 错着, blunder 败着, engine 引擎, evaluation 评分, rating 等级分, puzzle 棋题, helpmate 协助杀,
###   selfmate 自将杀, key 关键着, dual 复着, cooked 多解, threat 威胁, zugzwang 迫移, set play 预设着法.
### The board: solid 立体棋盘 (its view: 立体图), net 展开图, face 面, edge 棱, corner 顶点 (a corner square: 角格),
###   base 底面, twin edges 同号的棱, ghost 浅色格子.
###   The opposite face is 相对的面, never 对面, which also means the opponent.
### CuBar: peg 棋子 (棋钉 where the toy itself is described), slot 孔, rack 棋架, bag 棋袋, row 排, ring 环, turn 回合,
###   seat 座位, to place 放, to draw 摸子, to pass 停一手, to go out 出完, round 局, match 比赛.
### The app: game 对局, review 复盘, analysis 分析, hint 提示, coach 教练, tracker 记子器, lesson 课, exercise 练习,
###   course 课程, book 题集, collection 题库, worksheet 练习纸, solver 解题器, host 房主 (the computer: 主机),
###   watcher 观众, house rule 自定规则, odds 让子让时, undo 撤销 (the button) or 悔棋 (in a game).
###
### Punctuation is full-width. A space parts Chinese from digits and Latin letters, but not from a player's name.
### An edge's number always follows 棱, as in 棱 6, so that the board lights it.

# Chinese words do not change, so they need no attributes.

## Pieces

pawn = 兵
knight = 马
bishop = 象
rook = 车
queen = 后
king = 王

## Pieces with their side

white-pawn = 白兵
white-knight = 白马
white-bishop = 白象
white-rook = 白车
white-queen = 白后
white-king = 白王
black-pawn = 黑兵
black-knight = 黑马
black-bishop = 黑象
black-rook = 黑车
black-queen = 黑后
black-king = 黑王

## Sides

white = 白方
black = 黑方

## CuBar's colours

red = 红色
yellow = 黄色
green = 绿色
blue = 蓝色
