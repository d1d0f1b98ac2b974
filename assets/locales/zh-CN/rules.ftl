## CuChess: The board

rule-surface-title = 棋盘
rule-surface-text = CuChess 在两个相连的立方体表面上进行：四个 3×6 格的长面，两个 3×3 格的底面。两个立方体之间的接缝不算棱。展开图把全部 90 格摊平，编号相同的棱在立体棋盘上是同一条。

## CuChess: The pegs

rule-pegs-title = 棋钉
rule-pegs-text = 兵是黄色的，马是绿色的，象是红色的，车是蓝色的。后是红色的，王是蓝色的，都贴有金色贴纸。黑方的每枚棋钉还贴有银色贴纸。

## CuChess: The start and the turns

rule-start-title = 初始局面和走棋顺序
rule-start-text = 每方有十二个兵，排在紧挨己方底面的一行，底面上还有八个棋子。白方先走，然后双方轮流，每次走一个自己的棋子。
rule-start-ruling-1 = 规则书里，黑车一次画在后的这一边，一次画在另一边。这里黑方和白方互为镜像，那个车放在 s3，所以每个车都和对方的车同列相对。

## CuChess: How the pieces move

rule-moves-title = 棋子的走法
rule-moves-text = 把棋子所在的面和一个相邻的面并排摊平，棋子就在上面按国际象棋的规则走棋、吃子。只有马能跳过别的棋子，任何棋子都不能走到己方棋子的格子上。没有王车易位。

## CuChess: One edge a move

rule-one-edge-title = 一步一条棱
rule-one-edge-text = 一步棋可以跨过一条棱，不能跨两条。a1 的车能到 f1、j1、s1 和 x1，但到不了 g1。所以，任何棋子都攻击不到和自己所在的面相对的那个面。
rule-one-edge-ruling-1 = 规则书的例子里，有个象离开底面走了两格，这样会跨过两条棱。这里以规则为准，不按例子。

## CuChess: Corners

rule-corners-title = 顶点
rule-corners-text = 立体棋盘的每个顶点有三格相接，斜线不能穿过顶点。a1 的象到不了 l1，也到不了 x3。后可以像车一样走到这两格，但只能继续直走。角格上的王有七个相邻格，角格上的马有六种跳法。象不限于一种颜色的格子。

## CuChess: Pawns

rule-pawns-title = 兵
rule-pawns-text = 兵沿着所在的列朝对方底面前进，只能走到空格。吃子时向前一格、向旁边一列，也可以跨过长棱，但不能吃正前方的棋子。
rule-pawns-ruling-1 = 和国际象棋一样，兵在起始行时，只要前面两格都空着，就可以走两格。

## CuChess: En passant

rule-en-passant-title = 吃过路兵
rule-en-passant-text = 兵刚走了两格时，对方的兵可以当它只走了一格，把它吃掉，但必须紧接着就吃。
rule-en-passant-ruling-1 = 规则书没有提到吃过路兵。这里和国际象棋一样，跨棱也可以吃。

## CuChess: Promotion

rule-promotion-title = 升变
rule-promotion-text = 兵走到对方底面，就升变为后、车、象或马，由棋手自己选。

## CuChess: A pawn at a corner

rule-pawn-corner-title = 角格上的兵
rule-pawn-corner-text = 角格上的兵不能吃同一顶点另外两格上的棋子。a6 的兵只有在 s3 空着时才能走过去，吃子只能吃 t3。

## CuChess: Check

rule-check-title = 将军
rule-check-text = 王受到攻击叫作被将军，下一步必须解将：走开王、吃掉攻击的棋子，或挡住它的路。任何一步棋都不能让自己的王处在被将军的状态。

## CuChess: A king in check stays on its face

rule-face-rule-title = 被将军的王不能离开所在的面
rule-face-rule-text = 被将军的王不能离开所在的面，就算是去吃将军的棋子也不行。其他棋子仍然可以跨棱吃子或垫将。

## CuChess: Kings never touch

rule-kings-apart-title = 两王不相邻
rule-kings-apart-text = 王不能走到对方的王旁边。
rule-kings-apart-ruling-1 = 王始终控制所有相邻的格子，包括棱另一边的。

## CuChess: Checkmate

rule-checkmate-title = 将杀
rule-checkmate-text = 怎么走都解不了的将军就是将杀。将杀即获胜，并且优先于任何和棋。王和后总能在 10 步内将杀单王，王和车总能在 22 步内做到。

## CuChess: Stalemate

rule-stalemate-title = 逼和
rule-stalemate-text = 该走棋的一方没被将军，又没有合法的着法，就是和棋。

## CuChess: Too few pieces

rule-material-title = 子力不足
rule-material-text = 单王对单王、单王对王和象、单王对王和马，都不可能将杀，所以立即判和。

## CuChess: Repetition

rule-repetition-title = 重复局面
rule-repetition-text = 同一局面第三次出现时立即判和：棋子位置相同，走棋方相同，能否吃过路兵也相同。对局的初始局面也算一次。

## CuChess: Fifty moves

rule-fifty-moves-title = 五十回合
rule-fifty-moves-text = 最后一个兵被吃掉或升变后，每方还有五十步。到时还没有人将杀，就立即判和。吃子不会重新计数；只要棋盘上还有兵，就不计数。

## CuChess: Resigning, agreeing and clocks

rule-agreement-title = 认输、议和与棋钟
rule-agreement-text = 棋手可以认输，双方也可以同意和棋。使用棋钟时，超时的一方判负；如果对方只剩单王，则判和。

## CuChess: Writing moves

rule-notation-title = 记录着法
rule-notation-text = 长面有 a 到 l 列、1 到 6 行。白方底面是 x、y、z 列，黑方底面是 s、t、u 列，各有 1 到 3 行。一步棋写成棋子的英文字母（兵不写）加起止两格：b1-b3、Qy3xb4+、a6-s3=Q、Rb2-b6#。也可以输入 b3、Qxb4 这样的简写。

## CuChess: Variations

rule-variations-title = 其他玩法
rule-variations-text = 在“随机布阵”中，白方的八个棋子随机摆在底面上，共有 45,360 种摆法，黑方与之互为镜像。还有一条默认关闭的自定规则：像国际象棋那样，从上次吃子或动兵起算五十回合。

## CuChess: Set-up positions

rule-set-ups-title = 自摆局面
rule-set-ups-text = 只要双方各有一个王，底面上没有兵，没轮到走棋的一方没被将军，局面就可以下。如果设了吃过路兵的格子，它前面必须有那个兵，兵的起点格和越过的格子必须空着。就算从初始局面走不出这个局面，也没关系。

## CuBar: The deal and the turns

rule-deal-title = 发子和回合
rule-deal-text = 两到四人在一个有 54 个孔的立方体上下棋。棋袋里有红、黄、绿、蓝棋子各 14 枚。每人摸 7 枚，不让别人看到。大家都能看到立方体、每个棋架和棋袋里有几枚棋子、谁摸了子，但看不到摸的是什么。座位 1 先下，然后依次轮流。
rule-deal-ruling-1 = 孔的命名方法和 CuChess 的格子一样，行号是 1 到 3。

## CuBar: Rows

rule-rows-title = 连成一排
rule-rows-text = 每个回合，从棋架上拿一枚或几枚棋子放进空孔。回合结束时，每枚新棋子都必须和同色棋子连成笔直、不间断的一排，每排三枚或四枚。

## CuBar: Rows go over edges

rule-rings-title = 一排可以跨棱
rule-rings-text = 一排棋子可以跨过立方体的棱，笔直地接下去。
rule-rings-ruling-1 = 绕立方体一圈的十二个孔叫作一环，共有九环。“笔直”就是沿着其中一环。每个孔都在两个环上。

## CuBar: No diagonals

rule-diagonals-title = 斜线不算
rule-diagonals-text = 斜线上的三枚棋子不算一排。
rule-diagonals-ruling-1 = 规则书只说要成直线。这里的直线不包括斜线。

## CuBar: Adding to what stands

rule-adding-title = 接上已有的棋子
rule-adding-text = 只要能和立方体上已有的棋子连成三四枚一排，放一两枚也可以，不管那些棋子是谁放的。你可以加长一排、和一排交叉，或填上空位。
rule-adding-ruling-1 = 接上去的棋子必须和那一排同色。

## CuBar: The limit of four

rule-limit-title = 四枚上限
rule-limit-text = 不管在一个面上还是绕过棱，一排都不能超过四枚。
rule-limit-ruling-1 = 一排只算同一种颜色，所以不同颜色可以随意挨着。

## CuBar: Several steps in a turn

rule-steps-title = 一回合放几次
rule-steps-text = 一个回合里，新放或接长多少排都可以，颜色和顺序不限。
rule-steps-ruling-1 = 本回合先放的棋子也算已在立方体上，所以五枚同色棋子可以放成十字。
rule-steps-ruling-2 = 能放的棋子不必全都放下。

## CuBar: Drawing and passing

rule-drawing-title = 摸子和停一手
rule-drawing-text = 无子可放的人从棋袋里摸一枚棋子。
rule-drawing-ruling-1 = 有子可放就必须放。
rule-drawing-ruling-2 = 摸子后回合就结束，即使新棋子有地方放也一样。
rule-drawing-ruling-3 = 棋袋空了以后，无子可放的人停一手。

## CuBar: Going out

rule-going-out-title = 出完
rule-going-out-text = 最先把棋架上的棋子出完的人获胜。没有棋钟，也不能认输：有人离开，就由电脑接替。再来一局时，每人往前挪一个座位。

## CuBar: A blocked game

rule-blocked-title = 僵局
rule-blocked-text = 如果谁都不能再下，剩子最少的人获胜。
rule-blocked-ruling-1 = 只要棋袋空了而且谁都无子可放，就立即结束，不用每人再停一手。
rule-blocked-ruling-2 = 剩子一样少，就并列获胜。

## CuBar: House rules and set-ups

rule-bar-variations-title = 自定规则和自摆局面
rule-bar-variations-text = 有两条默认关闭的自定规则：一是有子可放时也可以摸子，但不能停一手；二是四枚上限不分颜色，挨着的棋子都算。自摆的局面只要每种颜色不超过 14 枚，没有超过四枚的一排，有两到四个棋架且最多一个是空的，就可以下。上面的棋子不必连成排。
