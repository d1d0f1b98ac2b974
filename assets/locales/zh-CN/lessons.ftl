## CuChess: New to chess

course-basics-title = 从零学起
course-basics-summary = 棋盘、每种棋子、将军和将杀，再下第一局棋。不会国际象棋也没关系。

## CuChess: New to chess: The board

lesson-board-title = 棋盘
lesson-board-summary = 把立体棋盘摊平

lesson-board-fold-goal = CuChess 是在两个相连的立方体表面下的国际象棋。把表面摊平，就是这个十字形的展开图。把它折起来，再展开。
lesson-board-fold-hint = 注意彩色的棱：编号相同的两条会合到一起。
lesson-board-fold-done = 四个长面加两个底面，一共 90 格。左下角的按钮可以滑动展开图、翻转棋盘，或换成大立体图。

lesson-board-twins-goal = 编号和颜色相同的棱，在立体棋盘上是同一条。点击隔着棱 1 和 i4 相邻的格子。
lesson-board-twins-wrong = 看看最左边的另一条棱 1，找和 i4 同一行的格子。
lesson-board-twins-hint = 指向 i4，和它相邻的格子就会亮起来。
lesson-board-twins-done = 每一行都绕一整圈：i 列后面就是 j 列。滑动或翻转展开图后，两端会换成另一条棱，编号也不同。

lesson-board-base-goal = 最下面的面是白方底面，每一列都通向它。点击隔着棱 6 和 e1 相邻的格子。
lesson-board-base-wrong = e1 在棱 6 的正中间，所以相邻的格子也在另一条的正中间。
lesson-board-base-hint = 指向 e1，或折起棋盘看一看。
lesson-board-base-done = e 列接着穿过 z2、y2 和 x2。

lesson-board-far-base-goal = 最上面的面是黑方底面。点击隔着棱 4 和 h6 相邻的格子。
lesson-board-far-base-wrong = 到最上面去找另一条棱 4。
lesson-board-far-base-hint = 指向 h6，和它相邻的格子就会亮起来。
lesson-board-far-base-done = 在展开图上离得很远，在立体棋盘上却紧挨着。

lesson-board-corner-goal = 立体棋盘的顶点只有三格相接。点击在顶点和 c1 相接的两格。
lesson-board-corner-wrong = 这两格都和 c1 有一条边挨着，各在另一个面上。
lesson-board-corner-hint = 一格在 c1 的右边，一格在它下面。
lesson-board-corner-done = 平面棋盘在这里会有第四格。正因为少了这一格，斜线才不能穿过顶点。

## CuChess: New to chess: Pegs and stickers

lesson-pegs-title = 棋钉和贴纸
lesson-pegs-summary = 认一认每种棋子

lesson-pegs-knights-goal = 实物棋的棋子是一枚枚棋钉：黄色是兵，绿色是马，红色是象，蓝色是车。点击下方底面上的两个马。
lesson-pegs-knights-wrong = 马是绿色的，白马在下方的底面上。
lesson-pegs-knights-hint = 它们站在相对的两个角上。
lesson-pegs-knights-done = 本应用通常会在棋钉上画出棋子图案，可以在“设置”里关掉。

lesson-pegs-queen-goal = 贴上金星，红色棋钉就是后，蓝色棋钉就是王。点击白后。
lesson-pegs-queen-wrong = 后是红色的，带一颗金星，在下方的底面上。
lesson-pegs-queen-hint = 它站在 b1 兵的后面。
lesson-pegs-queen-done = 王在底面的另一头，站在 y1。

lesson-pegs-king-goal = 黑方的每枚棋钉上还有一颗银星。点击黑王。
lesson-pegs-king-wrong = 黑王是蓝色的，带一颗金星和一颗银星。
lesson-pegs-king-hint = 黑方的队伍就像白方照镜子。
lesson-pegs-king-done = 每方有十二个兵，底面上还有常见的八个棋子。

lesson-pegs-first-move-goal = 白方先走。点击一个兵或马，再点击圆点，随便走一步。拖动也可以。
lesson-pegs-first-move-hint = 兵在展开图上往上走，朝黑方底面前进。
lesson-pegs-first-move-done = 这就是 CuChess 的一步棋。下面看看每种棋子遇到棱会怎样。

## CuChess: New to chess: The rook

lesson-rook-title = 车
lesson-rook-summary = 直着走，能跨一条棱

lesson-rook-face-goal = 车直着走，想走多远就走多远。点击它，去收集星星。
lesson-rook-face-hint = 先沿着列往上走，再横着走。
lesson-rook-face-done = 用的步数越少，得到的星星越多。

lesson-rook-edge-goal = 车能直着跨过棱，就像两个面摊平了一样。收集星星吧。
lesson-rook-edge-hint = 第 3 行越过折线，一直通到 e3。
lesson-rook-edge-done = 每种棋子都能跨棱。

lesson-rook-round-goal = 展开图上剪开的棱挡不住棋子。从棱 1 出去，再从另一边进来。
lesson-rook-round-hint = 拿起车，指向 k4，就能看到路线。
lesson-rook-round-done = 在立体棋盘上，从 h4 到 k4 是一条直线。

lesson-rook-base-goal = 每一列都会穿过底面。沿 e 列跨过棱 6，收集星星。
lesson-rook-base-hint = 车从 e4 出发，在 z2 进入底面，朝左走。
lesson-rook-base-done = 棋子所在面旁边的浅色格子，是它藏起来的邻居。这些格子也可以点击。

lesson-rook-limit-goal = 一步不能跨两条棱。先试试一步走到星星，看看为什么不行，再用两步走。
lesson-rook-limit-hint = 中途在 d–f 面或 j–l 面停一下。
lesson-rook-limit-done = 一步一条棱：这是 CuChess 最重要的规则。

## CuChess: New to chess: The bishop

lesson-bishop-title = 象
lesson-bishop-summary = 斜线和顶点

lesson-bishop-face-goal = 象斜着走，想走多远就走多远。收集星星吧。
lesson-bishop-face-hint = 先往右上，再往左上。
lesson-bishop-face-done = 一个面只有三格宽，象很快就会碰到棱。

lesson-bishop-edge-goal = 斜线能跨过一条棱继续延伸。收集星星吧。
lesson-bishop-edge-hint = 先走到 e5。
lesson-bishop-edge-done = 刚才每一步都只跨了一条棱。

lesson-bishop-base-goal = 这个象还在自家底面上。让它跨过棱 6，走到星星那里。
lesson-bishop-base-hint = 拿起它：浅色格子就是摊在底面旁边的 d–f 面。
lesson-bishop-base-done = 从 z2 直着出去是 e1，所以斜线通向 d1 和 f1。

lesson-bishop-corner-goal = 斜线不能穿过顶点，也不连接同一顶点的两格。星星就在隔壁，象却得绕路。
lesson-bishop-corner-hint = 从底面绕：先到 y3，再到 x2。
lesson-bishop-corner-done = 象最后到了隔壁，可见在这里它不限于一种颜色的格子。

lesson-bishop-hunt-goal = 走到对方棋子的格子上，就能吃掉它。吃掉三个兵吧，它们不会动。
lesson-bishop-hunt-hint = 第一条斜线从棱 1 出去。
lesson-bishop-hunt-done = 象一次跨一条棱，曲曲折折地绕着棋盘走。

## CuChess: New to chess: The knight

lesson-knight-title = 马
lesson-knight-summary = 跳过棋子，跳过棱

lesson-knight-face-goal = 马朝一个方向跳两格，再向旁边一格，什么都能跳过。收集星星吧。
lesson-knight-face-hint = 跳过兵，到 c3。
lesson-knight-face-done = 什么都挡不住马。

lesson-knight-edge-goal = 马可以跳过一条棱，剪开的棱也行。收集星星吧。
lesson-knight-edge-hint = 从 h3 往右两格就是 j 列。
lesson-knight-edge-done = 只要不靠近顶点，马总有八种跳法。

lesson-knight-corner-goal = 在顶点旁，有些跳法会跨两条棱。点击这个马能到的全部六格。
lesson-knight-corner-hint = 两格在本面，两格在左边的面，两格在底面。
lesson-knight-corner-done = 每次摊平一个相邻的面，照常跳就行。

lesson-knight-base-goal = 让马从底面跳过棱 6，吃掉两个兵。
lesson-knight-base-hint = z3 挨着 d1，所以向前两格、向旁边一格就是 e2。
lesson-knight-base-done = 马从 z3 出发，可以跳到两个不同的面上。

## CuChess: New to chess: The queen

lesson-queen-title = 后
lesson-queen-summary = 车和象合二为一

lesson-queen-face-goal = 后既能走车的直线，也能走象的斜线。收集星星吧。
lesson-queen-face-hint = 斜走，直走，再斜走。
lesson-queen-face-done = 后是所在面上的霸主。

lesson-queen-edge-goal = 后一步也只能跨一条棱。收集星星吧。
lesson-queen-edge-hint = 先斜着走到 e5。
lesson-queen-edge-done = 只用三步，后就快绕完一圈了。

lesson-queen-corner-goal = 后能像车一样从角格走到相邻的角格，但只能继续直走。收集星星吧。
lesson-queen-corner-hint = 后不能在 x3 拐弯。先停在 x2 或 y3。
lesson-queen-corner-done = 在立体棋盘上，a1、x3 和 y2 看着像一条线，其实不是。

## CuChess: New to chess: The king

lesson-king-title = 王
lesson-king-summary = 每次一格，也能跨棱

lesson-king-face-goal = 王可以朝任何方向走一格。收集星星吧。
lesson-king-face-hint = 斜着走两步。
lesson-king-face-done = 王总是慢悠悠的。

lesson-king-edge-goal = 没被将军时，王可以跨棱。带它走出底面，去收集星星。
lesson-king-edge-hint = y1 隔着棱 7 和 h1 相邻。
lesson-king-edge-done = 开局时，王就站在 h1 兵的正后方。

lesson-king-corner-goal = 角格上的王只有七个相邻格。把它们全点出来。
lesson-king-corner-hint = 三格在本面，两格在左边的面，两格在底面。
lesson-king-corner-done = 第八格正是顶点处少掉的那一格。

## CuChess: New to chess: The pawn

lesson-pawn-title = 兵
lesson-pawn-summary = 吃过路兵和升变

lesson-pawn-step-goal = 兵沿着列往前走，在起始行可以一次走两格。走到星星那里吧。
lesson-pawn-step-hint = 第一步先走两格。
lesson-pawn-step-done = 白兵走向第 6 行，黑兵走向第 1 行。

lesson-pawn-take-goal = 兵斜着吃旁边一列的棋子，跨棱也行，但不能吃正前方的。吃掉两个带星星的兵。
lesson-pawn-take-hint = j 列隔着棱 1 和 i 列相邻。
lesson-pawn-take-done = 这里没有边兵：每一列两边都有邻居。

lesson-pawn-en-passant-goal = 黑兵刚走了两格，从你的兵旁边经过。就当它只走了一格，吃掉这个过路兵。
lesson-pawn-en-passant-wrong = 吃过路兵必须紧接着就吃，晚一步都不行。
lesson-pawn-en-passant-hint = 走到它刚越过的那一格。
lesson-pawn-en-passant-done = 在它路过的地方吃掉它，所以叫“吃过路兵”。

lesson-pawn-en-passant-edge-goal = 跨棱也能吃过路兵。吃掉刚走过的那个兵。
lesson-pawn-en-passant-edge-wrong = 在立体棋盘上，你有一个兵就在 j4 旁边。
lesson-pawn-en-passant-edge-hint = 看看棱 1 的另一边。
lesson-pawn-en-passant-edge-done = 在展开图另一头走两格的兵，也可能正好经过你的兵。

lesson-pawn-promote-goal = 兵走到对方底面，就升变为后、车、象或马。收集两颗星星。
lesson-pawn-promote-hint = e 列跨过棱 3 通到 u2。选后或车。
lesson-pawn-promote-done = 第 6 行还不是终点：再走一步才升变。

lesson-pawn-corner-goal = 角格上的兵只有一条斜线，也不能吃前面角格上的棋子。走出它唯一能吃子的一步。
lesson-pawn-corner-wrong = a6 的兵有子可吃。
lesson-pawn-corner-hint = s3 和 l6 跟它在同一个顶点，t3 不在。
lesson-pawn-corner-done = 只有 s3 空着时，它才能走过去。

lesson-pawn-knight-goal = 升后不一定最好。用两步收集两颗星星。
lesson-pawn-knight-hint = 哪种棋子能一步从 t3 走到 c5？
lesson-pawn-knight-done = 不管棋盘上已有什么棋子，四种都可以随便选。

## CuChess: New to chess: Check

lesson-check-title = 将军
lesson-check-summary = 你的王受到攻击

lesson-check-give-goal = 攻击对方的王，就叫将军。用车将军。
lesson-check-give-hint = 走到王所在的行或列上。
lesson-check-give-done = 黑方现在必须解将。

lesson-check-edge-goal = 将军可以跨一条棱，不能跨两条。你有一个车离得够近：用它将军。
lesson-check-edge-wrong = 车要走到第 5 行，而且所在的面要和王的面相邻。
lesson-check-edge-hint = j–l 面和王的面相邻，g–i 面和王的面相对。
lesson-check-edge-done = 王在相对的面上时，任何棋子都将不到它。

lesson-check-face-goal = 被将军的王不能离开所在的面。先试着走到 d3 看看，再解将。
lesson-check-face-hint = 只有 b 列是安全的。
lesson-check-face-done = 被将军时，王所在面的棱就成了墙。

lesson-check-escapes-goal = 你的王被将军了。点击它能去的全部三格。
lesson-check-escapes-hint = 它必须留在本面，还要离开车所在的列。
lesson-check-escapes-done = 要是没被将军，它还能去 l 列。

lesson-check-take-goal = 兵隔着棱将军，你的王连吃它都不行。用别的棋子吃掉它。
lesson-check-take-wrong = 这样能解将，不过那个兵是可以吃掉的。
lesson-check-take-hint = 只有王不能离开所在的面。
lesson-check-take-done = 你的其他棋子照样可以跨棱。

lesson-check-block-goal = 你的王被将军了，在本面又无处可去。用棋子挡住吧。
lesson-check-block-hint = 象能走到第 1 行。
lesson-check-block-done = 解将有三种办法：走开王（避将）、吃子（消将）、挡住（垫将）。

lesson-check-pin-goal = 走棋后不能让自己的王被将军。用那个能动的棋子吃兵。
lesson-check-pin-wrong = b5 的兵还在呢。
lesson-check-pin-hint = 马被 f3 的车牵制住了。
lesson-check-pin-done = 牵制也能绕过棱。

lesson-check-kings-goal = 两个王不能相邻，隔着棱也不行。点击你的王能去的全部五格。
lesson-check-kings-hint = 你的王周围有三格被黑王控制着。
lesson-check-kings-done = 王始终控制所有相邻的格子。

## CuChess: New to chess: Checkmate

lesson-mate-title = 将杀
lesson-mate-summary = 把王困在一个面上

lesson-mate-rooks-goal = 解不了的将军就是将杀，将杀就赢了。一个面只有三列：一步将杀。
lesson-mate-rooks-hint = 一个车已经控制了 b 列。在 a 列将军。
lesson-mate-rooks-done = 王不能逃到 l 列。指向它周围的格子，看看为什么都去不了。

lesson-mate-row-goal = 黑王被自己的兵堵住了。一步将杀。
lesson-mate-row-hint = 从相邻的面沿第 6 行将军。
lesson-mate-row-done = 底面空着，只差一步，可被将军的王不能过去。

lesson-mate-queen-goal = 有你的王保护，后就能贴到黑王身边。一步将杀。
lesson-mate-queen-hint = b5 挨着黑王能去的每一格。
lesson-mate-queen-done = 每个面都有四个角，王在那里容易被将杀。

lesson-mate-base-goal = 底面只有三行三列。一步将杀。
lesson-mate-base-hint = e 列跨过棱 3，通到底面的中心。
lesson-mate-base-done = 有保护的后站在底面中心，就能控制整个底面。

lesson-mate-rook-goal = 两个王面对着面。一步将杀。
lesson-mate-rook-hint = 你的王控制着 b 列，车要去 a 列。
lesson-mate-rook-done = 王和车总能将杀单王，最多 22 步。

lesson-mate-ladder-goal = 先将军，把王赶出中间一列，再将杀。两步就够了。
lesson-mate-ladder-hint = 先在 b 列将军。
lesson-mate-ladder-done = 将军能把王留在一个面上，所以要连续将军。

lesson-mate-queen-two-goal = 王和后对单王。两步将杀。
lesson-mate-queen-two-hint = 找一步棋，让黑王能去的格子最少。
lesson-mate-queen-two-done = 王和后总能将杀单王，最多 10 步。

## CuChess: New to chess: Draws

lesson-draws-title = 和棋
lesson-draws-summary = 谁也没有赢

lesson-draws-stalemate-goal = 没被将军却无棋可走，叫作逼和，算和棋。不要将军，封住黑王最后能去的一格。
lesson-draws-stalemate-hint = 除了 a5，其他格子都被车控制了。用你的王。
lesson-draws-stalemate-done = 没被将军的王可以跨棱，所以逼和还得封住那些格子。

lesson-draws-avoid-goal = 黑方已经无棋可走，你一不小心就会走成和棋。一步将杀。
lesson-draws-avoid-hint = 沿第 6 行将军。
lesson-draws-avoid-done = 将杀优先于任何一种和棋。

lesson-draws-material-goal = 单马或单象无法将杀，这样的残局立即判和。你现在落后：想办法和棋。
lesson-draws-material-hint = 吃掉一个棋子，让黑方只剩单王。
lesson-draws-material-done = 单王对单王也是和棋。

lesson-draws-repetition-goal = 同一局面第三次出现，就立即判和。初始局面算第一次。
lesson-draws-repetition-step-1 = 把马从 z3 跳到 b2。
lesson-draws-repetition-step-2 = 再跳回家，回到 z3。
lesson-draws-repetition-step-3 = 这是第二次了。再跳到 b2。
lesson-draws-repetition-step-4 = 再回一次家。
lesson-draws-repetition-wrong = 只有来回走，局面才会重复。
lesson-draws-repetition-hint = 用同一个马来回跳。
lesson-draws-repetition-done = 出现三次，自动和棋，不用提出。棋手也可以同意和棋，或者认输。

lesson-draws-last-pawn-goal = 兵全没了，才开始数五十回合。吃掉最后一个兵，开始计数吧。
lesson-draws-last-pawn-wrong = 只要还有兵，计数就一直是零。
lesson-draws-last-pawn-hint = 沿 b 列一直往上。
lesson-draws-last-pawn-done = 现在你要在五十回合内将杀。以后再吃子也不会重新计数。

lesson-draws-fifty-goal = 棋盘上没有兵，黑方追你的王快五十回合了。走完计数的最后一步。
lesson-draws-fifty-hint = 随便走哪步都行。
lesson-draws-fifty-done = 和棋了。用棋钟时，超时就输，除非对方只剩单王。

## CuChess: New to chess: Notation

lesson-notation-title = 记谱
lesson-notation-summary = 读写着法

lesson-notation-squares-goal = 长面有 a 到 l 列、1 到 6 行。依次点击 b1、h4 和 k6。
lesson-notation-squares-wrong = 字母在展开图下方，数字在旁边。
lesson-notation-squares-hint = j、k、l 列在展开图的左边。
lesson-notation-squares-done = 白兵从第 1 行出发，黑兵从第 6 行出发。

lesson-notation-bases-goal = 白方底面是 x、y、z 列，黑方底面是 s、t、u 列。点击 y2 和 s3。
lesson-notation-bases-wrong = 两个底面都是第 3 行挨着 a–c 面。
lesson-notation-bases-hint = 一格是空的，另一格上有车。
lesson-notation-bases-done = 开局时，后在 y3 和 t3，王在 y1 和 t1。

lesson-notation-read-goal = 一步棋这样写：棋子的英文字母、起点格、短横、终点格。请走 Nx1-k2。
lesson-notation-read-wrong = N 是马。先写它所在的格子，再写它要去的格子。
lesson-notation-read-hint = 字母来自英语：K 是王，Q 是后，R 是车，B 是象，N 是马。
lesson-notation-read-done = 短横换成 x 表示吃子，+ 表示将军，# 表示将杀。

lesson-notation-write-goal = 兵不写字母。输入箭头所指的着法，再按回车。
lesson-notation-write-wrong = 从棋盘边上读出每一格的字母和数字。
lesson-notation-write-hint = 输入 e1-e3。
lesson-notation-write-done = 简写成 e3 也可以。任何对局里都能输入着法。

lesson-notation-promotion-goal = 升变要在末尾写 = 和新棋子的英文字母。输入箭头所指的着法，升变为后。
lesson-notation-promotion-wrong = 先写起止两格，再加上 = 和后的字母。
lesson-notation-promotion-hint = 输入 b6-t3=Q。
lesson-notation-promotion-done = 现在，用实物棋下的对局你也会记录了。

lesson-notation-set-up-goal = 自摆的局面要求双方各有一个王，底面上没有兵，没轮到走棋的一方没被将军。点击这里摆错的棋子。
lesson-notation-set-up-wrong = 这个棋子可以站在那里。
lesson-notation-set-up-hint = 看看底面。
lesson-notation-set-up-done = 除此之外怎么摆都行：就算从初始局面走不出来，也没关系。

## CuChess: New to chess: First ideas

lesson-ideas-title = 基本思路
lesson-ideas-summary = 中心是一条环带

lesson-ideas-band-goal = 这里的中心不是四格，而是一条环带：绕棋盘一圈的第 3、4 行。用兵去占一块地方。
lesson-ideas-band-wrong = 这样还没到第 3 行。
lesson-ideas-band-hint = 哪个兵走两格都行。
lesson-ideas-band-done = 四个长面一样重要，不分中间和两边。

lesson-ideas-develop-goal = 棋子待在底面上没什么用。出动一个吧。
lesson-ideas-develop-wrong = 马现在就能跳出来。
lesson-ideas-develop-hint = 两个马都能动。
lesson-ideas-develop-done = 车、象和后得等兵让开路。

lesson-ideas-behind-goal = 在展开图上看着很远的，也许就在隔壁。想办法白吃一个棋子。
lesson-ideas-behind-wrong = 黑方有个棋子没有保护，你的车正攻击着它。
lesson-ideas-behind-hint = 沿第 3 行穿过棱 1 看看。
lesson-ideas-behind-done = 每走一步之前，都看看剪开的棱的另一边。

lesson-ideas-danger-goal = 你的后受到了从背面绕来的攻击。把它走到不会被吃的格子。
lesson-ideas-danger-hint = h5 的象穿过棱 1 攻击你的后，而且象有兵保护。
lesson-ideas-danger-done = 下棋时，“视图”菜单里的“显示威胁”和“教练”能帮你发现这种攻击。

lesson-ideas-opposite-goal = 任何棋子都攻击不到和自己相对的面。把你的车走到和黑后相对的面上。
lesson-ideas-opposite-wrong = 后在 a–c 面，和它相对的是 g–i 面。
lesson-ideas-opposite-hint = 沿第 2 行往右走。
lesson-ideas-opposite-done = 黑后光是靠近你的车，就得花一步。

lesson-ideas-fork-goal = 棱旁边的马能同时攻击两个面。
lesson-ideas-fork-step-1 = 跳一步，同时攻击王和后。
lesson-ideas-fork-step-2 = 王只好走开了。把后吃掉。
lesson-ideas-fork-wrong = 你的马能吃到后。
lesson-ideas-fork-hint = 哪一格到 b5 和 e4 都只要跳一步？
lesson-ideas-fork-done = 捉双、牵制和串击都能绕过棱。

lesson-ideas-shuffled-goal = 在“随机布阵”中，白方棋子随机摆在底面上，黑方与之互为镜像。点击和你的王相对应的黑王。
lesson-ideas-shuffled-wrong = 王是蓝色的，带一颗金星。
lesson-ideas-shuffled-hint = 你的王在底面的中心。
lesson-ideas-shuffled-done = “新对局”里可以选这种玩法，也可以把国际象棋的五十回合规则选作自定规则。

## CuChess: New to chess: A guided game

lesson-game-title = 带你下完一局
lesson-game-summary = 从第一步到将杀

lesson-game-opening-goal = 你执白棋，一步一步下完一局。
lesson-game-opening-step-1 = 给后开路：把 b1 的兵推进两格。
lesson-game-opening-step-2 = 黑方也这样走了。在相邻的面也抢些地盘：d1 到 d3。
lesson-game-opening-step-3 = d1 空出来了。让 z2 的象跨过棱 6 走到那里。
lesson-game-opening-step-4 = 该出马了：从 z3 跳到 e2。
lesson-game-opening-wrong = 这局棋不是这样走的。
lesson-game-opening-hint = 拿起提到的那个棋子，就会出现圆点。
lesson-game-opening-done = 双方都占了一部分环带，也都出动了棋子。

lesson-game-middle-goal = 继续刚才的对局。
lesson-game-middle-step-1 = 让后离开底面，走到 b1。
lesson-game-middle-step-2 = 黑兵在攻击 b3，不过有你的后保护。出动另一个马，从 x1 跳到 k2。
lesson-game-middle-step-3 = 黑方吃了你的兵。用后吃回来。
lesson-game-middle-wrong = 这局棋不是这样走的。
lesson-game-middle-hint = 拿起提到的那个棋子，就会出现圆点。
lesson-game-middle-done = 一兵换一兵，你的后还站到了中心。

lesson-game-mate-goal = 过了很久，黑王走出了底面，就停在边上。
lesson-game-mate-step-1 = 把它围起来：车走到 y3，控制整个 b 列。
lesson-game-mate-step-2 = 黑王刚才真该趁早跨棱逃走。用后将杀。
lesson-game-mate-wrong = 车和后要各管一列。
lesson-game-mate-hint = 车管 b 列，后管 c 列。
lesson-game-mate-done = 后将军，车封住旁边，王又不能离开所在的面。你可以去下棋了。

## CuChess: I know chess

course-from-chess-title = 我会国际象棋
course-from-chess-summary = 十个练习，只讲和国际象棋不同的地方。学完就能下。

## CuChess: I know chess: What differs

lesson-from-chess-title = 不同之处
lesson-from-chess-summary = 棱、顶点、将军

lesson-from-chess-solid-goal = 棋盘是两个相连立方体的表面，这里把它摊平了。把它折起来，再展开。
lesson-from-chess-solid-hint = 编号相同的棱会合到一起。
lesson-from-chess-solid-done = 双方各从一端的底面出发，前面是一圈十二个兵。

lesson-from-chess-edges-goal = 棋子的走法和国际象棋一样，遇到棱就直接跨过去。行绕着棋盘转圈，列通向底面。
lesson-from-chess-edges-hint = 从棱 1 出去，再沿着列往下。
lesson-from-chess-edges-done = 拿起棋子时，浅色格子会显示真正和它相邻的面。

lesson-from-chess-one-edge-goal = 一步只能跨一条棱。就算是后，也要两步才能走到这颗星星。
lesson-from-chess-one-edge-hint = 在中间的一个面上停一下。
lesson-from-chess-one-edge-done = 所以，任何棋子都攻击不到和自己相对的面。

lesson-from-chess-corner-goal = 斜线不能穿过立体棋盘的顶点。让象绕过这个顶点，走到隔壁的格子。
lesson-from-chess-corner-hint = 从底面绕。
lesson-from-chess-corner-done = 象在路上换了格子的颜色。在这里，它能到达每一格。

lesson-from-chess-pawn-goal = 兵也能跨棱吃子。过了第 6 行再走一步，到对方底面才升变。收集星星吧。
lesson-from-chess-pawn-hint = j 列隔着棱 1 和 i 列相邻。
lesson-from-chess-pawn-done = 首步走两格和吃过路兵都跟国际象棋一样。

lesson-from-chess-face-rule-goal = 唯一的新规则：被将军的王不能离开所在的面。点击你的王能去的每一格。
lesson-from-chess-face-rule-hint = d 列在另一个面上。还要当心那个兵。
lesson-from-chess-face-rule-done = 没被将军时，王可以随意跨棱；被将军时，棱就是墙。

lesson-from-chess-mate-goal = 这样一来，在棋盘中间也很容易将杀。一步将杀。
lesson-from-chess-mate-hint = 一个车已经控制了 e 列。
lesson-from-chess-mate-done = 一个面只有三格宽，所以王总是离墙不远。

lesson-from-chess-no-capture-goal = 将军的棋子如果在棱的另一边，王连吃它都不行。一步将杀。
lesson-from-chess-no-capture-hint = 后站在相邻的面上，就不需要保护。
lesson-from-chess-no-capture-done = 没有保护的后，也能贴着王将杀。

lesson-from-chess-spot-goal = 绕棱的攻击很容易看漏。黑方正在攻击你的一个棋子：点击它。
lesson-from-chess-spot-hint = 顺着黑方的每条线路，穿过剪开的棱看一看。
lesson-from-chess-spot-done = 每走一步之前，都看看棱 1 的另一边和两个底面。

lesson-from-chess-king-headline = 让王更安全
lesson-from-chess-king-goal = 这里没有王车易位。电脑几乎总是把王走到底面的中心。你也这样走吧。
lesson-from-chess-king-wrong = 王是带十字的棋子，在最下面。
lesson-from-chess-king-hint = 从 y1 往上走一格。
lesson-from-chess-king-done = 最后一点不同：兵全没了才开始数五十回合。你可以去下棋了。

## CuChess: Seeing round an edge

course-edges-title = 看到棱的另一边
course-edges-summary = 输棋常常是因为来自另一个面的攻击。先学会发现它们，再和时间赛跑。

## CuChess: Seeing round an edge: What is attacked?

lesson-attacked-title = 谁受到攻击？
lesson-attacked-summary = 找出有危险的棋子

lesson-attacked-row-goal = 展开图到头了，行却没有到头。点击被车攻击的白方棋子。
lesson-attacked-row-hint = 沿着车所在的行往右，穿过棱 1。
lesson-attacked-row-done = 从右边出去，就会从左边的同一行进来。

lesson-attacked-diagonal-goal = 斜线也能穿过剪开的棱。点击被象攻击的棋子。
lesson-attacked-diagonal-hint = 每往右一格，就同时往上或往下一行，跨棱时也一样。
lesson-attacked-diagonal-done = 跨棱时要数好行：斜线从不平着走。

lesson-attacked-jump-goal = 马能跳过剪开的棱。点击被它攻击的棋子。
lesson-attacked-jump-hint = 往右数两列：先是 i，再是 j。
lesson-attacked-jump-done = h 列或 i 列的马，其实离最左边已经很近了。

lesson-attacked-home-goal = 底面可藏不住，因为每一列都通向它。点击被车攻击的棋子。
lesson-attacked-home-hint = 浅色的弧线标出了 e 列从哪里进来。
lesson-attacked-home-done = 展开图侧边的列，进了底面就变成一行。

lesson-attacked-far-base-goal = 底面上的车盯着四列。点击被这个车攻击的棋子。
lesson-attacked-far-base-hint = 朝四个方向分别走出底面看看。
lesson-attacked-far-base-done = 它从 s2 能看到 a、e、i、k 四列。

lesson-attacked-limit-goal = 攻击和走棋一样，只能跨一条棱。点击真正被后攻击的棋子。
lesson-attacked-limit-hint = 别被后所在的行骗了：数数有几条棱，再看看斜线。
lesson-attacked-limit-done = 车和后在同一行，却站在相对的面上。

lesson-attacked-two-goal = 你有两个棋子受到攻击。把它们都点出来。
lesson-attacked-two-hint = 一个一个看黑方的棋子，每条线路都看到头。
lesson-attacked-two-done = 从进攻的一方看起，要看的线路更少。

## CuChess: Seeing round an edge: From where?

lesson-attackers-title = 攻击从哪里来？
lesson-attackers-summary = 找出进攻的棋子

lesson-attackers-row-goal = 你的马受到攻击。两个车都和它同一行，但只有一个能吃它。点击那个车。
lesson-attackers-row-hint = 数数两边各要跨几条棱。
lesson-attackers-row-done = 看着更远的车，其实更近。

lesson-attackers-base-goal = 你的后在底面中心，是哪个车在攻击它？
lesson-attackers-base-hint = 把后当成车，从它那里往外看。
lesson-attackers-base-done = 底面的中心在 b、e、h、k 四列上。

lesson-attackers-knight-goal = 是哪个马在攻击你的象？
lesson-attackers-knight-hint = 把象当成马，它能跳到哪里？
lesson-attackers-knight-done = 攻击的线路是双向的，所以可以从自己的棋子往外看。

lesson-attackers-blocked-goal = 不管在哪个面，中间有棋子就能挡住攻击。哪个棋子在攻击你的后？点击它。
lesson-attackers-blocked-hint = 有一个车的路是通的。
lesson-attackers-blocked-done = 你自己的兵挡住了另一个车。

lesson-attackers-corner-goal = 顶点会骗人。只有一个棋子在攻击你的车，点击它。
lesson-attackers-corner-hint = 同一顶点的两格之间没有斜线。
lesson-attackers-corner-done = 两个象都挨着车，却都吃不到它。

lesson-attackers-two-goal = 有两个棋子在攻击你的后。把它们都点出来。
lesson-attackers-two-hint = 沿着后的列、行和斜线看一看。
lesson-attackers-two-done = 一个从底面下来，一个来自相邻的面。

## CuChess: Seeing round an edge: Which square is safe?

lesson-safe-title = 哪一格安全？
lesson-safe-summary = 先看再走

lesson-safe-knight-goal = 你的马能跳到任何一个圆圈。点击不会被吃的那个。
lesson-safe-knight-hint = 每个圆圈都先看车吃不吃得到，再看象。
lesson-safe-knight-done = 放下棋子之前，先想想谁在攻击那一格。

lesson-safe-pawns-goal = 黑兵朝斜下方吃子。给你的象点一个安全的圆圈。
lesson-safe-pawns-hint = 棱旁边的兵也能攻击相邻的面。
lesson-safe-pawns-done = j 列的兵控制着 i 列的一格。

lesson-safe-base-rook-goal = 黑车看着很远。点击它唯一攻击不到的圆圈。
lesson-safe-base-rook-hint = t 列的两头都通到底面外面。
lesson-safe-base-rook-done = 一个底面永远攻击不到另一个：那要跨两条棱。

lesson-safe-opposite-goal = 你的后走到哪个圆圈，黑后吃不到？点击它。
lesson-safe-opposite-hint = 有一个面是黑后够不着的。
lesson-safe-opposite-done = 站在和黑后相对的面上，就不怕它攻击。

lesson-safe-run-goal = 你的车受到同一行的攻击。点击安全的圆圈。
lesson-safe-run-hint = 只要走得够远，留在这一行也可以。
lesson-safe-run-done = 隔着两条棱，同一行也安全。

lesson-safe-home-goal = 两个车从侧面盯着你的底面。给你的后点一个安全的圆圈。
lesson-safe-home-hint = 顺着这两列，穿过底面看一看。
lesson-safe-home-done = 现在去课程列表里试试“限时训练”吧。

## CuChess: Tactics

course-tactics-title = 战术
course-tactics-summary = 得子的小妙招：有绕过棱的国际象棋战术，也有立体棋盘独有的。

## CuChess: Tactics: Hanging pieces

lesson-hanging-title = 无根子
lesson-hanging-summary = 吃掉没有保护的棋子
lesson-hanging-headline = 想办法得子

lesson-hanging-edge-goal = 没有保护的棋子叫无根子。你的车攻击着两个棋子：吃掉无根的那个。
lesson-hanging-edge-hint = 沿第 4 行往两边看，找找谁有保护。
lesson-hanging-edge-done = 马后面有兵保护，象却没有。

lesson-hanging-base-goal = 自家底面上的棋子也可能没有保护。吃掉它。
lesson-hanging-base-hint = 沿着你的车所在的列一直看到头。
lesson-hanging-base-done = 开放的列直通对方的老家。

lesson-hanging-false-guard-goal = 黑方有个棋子只是看上去有保护。吃掉它。
lesson-hanging-false-guard-hint = 黑车和黑马之间隔着几条棱？
lesson-hanging-false-guard-done = 站在相对的面上，就起不到保护作用。

lesson-hanging-hidden-guard-goal = 你的后攻击着两个棋子。其中一个有不容易发现的保护。吃掉另一个。
lesson-hanging-hidden-guard-hint = 吃子之前，先看看棱 1 的另一边。
lesson-hanging-hidden-guard-done = 车从背面绕过来保护着马。

## CuChess: Tactics: The fork

lesson-fork-title = 捉双
lesson-fork-summary = 同时攻击两个
lesson-fork-headline = 找出捉双

lesson-fork-knight-goal = 捉双就是同时攻击两个棋子，对方只能逃一个。走一步，同时捉王和车。
lesson-fork-knight-step-2 = 现在收下战利品吧。
lesson-fork-knight-hint = 它们在展开图的两头，在立体棋盘上却离得很近。
lesson-fork-knight-done = 带将军的捉双，让对方来不及救另一个棋子。

lesson-fork-bishop-goal = 象站在一个面的中间，能攻击到两边的面。走一步捉双，同时攻击王和车。
lesson-fork-bishop-step-2 = 现在收下战利品吧。
lesson-fork-bishop-hint = 从王和车各画一条斜线，它们在哪里相交？
lesson-fork-bishop-done = 它们站在相对的面上，谁也帮不了谁。

lesson-fork-pawn-goal = 小兵也能捉双。同时攻击两个马。
lesson-fork-pawn-step-2 = 现在收下战利品吧。
lesson-fork-pawn-wrong = 还有一个马正受到攻击。
lesson-fork-pawn-hint = 两个马之间只隔着一列。
lesson-fork-pawn-done = 一兵换一马，很划算。

lesson-fork-rook-goal = 底面上的车能同时攻击四列。走一步捉双，同时攻击王和马。
lesson-fork-rook-step-2 = 现在收下战利品吧。
lesson-fork-rook-hint = b 列和 e 列在两个底面的中心相交。
lesson-fork-rook-done = 底面的中心是车最好的位置。

## CuChess: Tactics: The pin

lesson-pin-title = 牵制
lesson-pin-summary = 动不了的棋子
lesson-pin-headline = 利用牵制

lesson-pin-rook-goal = 挡在王前面的棋子不能让开，这叫被牵制。找一个有保护的格子，牵制黑后。
lesson-pin-rook-step-2 = 现在收下战利品吧。
lesson-pin-rook-wrong = 趁现在把后吃掉。
lesson-pin-rook-hint = 后和王在同一行。
lesson-pin-rook-done = 后比车值钱多了。

lesson-pin-bishop-goal = 牵制也能绕过棱。用你的象牵制车。
lesson-pin-bishop-step-2 = 现在收下战利品吧。
lesson-pin-bishop-hint = 沿着斜线从王看到车，再穿过棱 1 接着看。
lesson-pin-bishop-done = 在这里，一个车差不多顶两个象。

lesson-pin-pile-on-goal = 马被你的车牵制了，但它有兵保护。用一个不值钱的棋子再攻击它一次。
lesson-pin-pile-on-step-2 = 现在收下战利品吧。
lesson-pin-pile-on-hint = 被牵制的棋子躲不开兵。
lesson-pin-pile-on-done = 先牵制，再增加一个棋子去攻击它。

lesson-pin-no-guard-goal = 被牵制的棋子保护不了别人。哪个棋子的保护者被牵制了？吃掉它。
lesson-pin-no-guard-hint = e 列通向黑王所在的格子。
lesson-pin-no-guard-done = 马不能吃回来，不然王就露出来了。

## CuChess: Tactics: The skewer

lesson-skewer-title = 串击
lesson-skewer-summary = 将军，再吃后面的
lesson-skewer-headline = 找出串击

lesson-skewer-column-goal = 串击就是将军时王的身后还有棋子。王只好让开，你就吃掉那个棋子。用串击得车。
lesson-skewer-column-step-2 = 现在收下战利品吧。
lesson-skewer-column-hint = h 列跨过棱 4，穿过黑方底面的中间。
lesson-skewer-column-done = 车看着离王很远，其实就在它身后。

lesson-skewer-row-goal = 串击王和后。
lesson-skewer-row-step-2 = 现在收下战利品吧。
lesson-skewer-row-hint = 要让王在前面，后在它身后。
lesson-skewer-row-done = 第 4 行穿过棱 1 继续延伸。

lesson-skewer-bishop-goal = 沿斜线串击王和后。
lesson-skewer-bishop-step-2 = 现在收下战利品吧。
lesson-skewer-bishop-hint = 往左走一小步就够了。
lesson-skewer-bishop-done = 被将军的王不能跨棱，所以没法过去保护后。

lesson-skewer-base-goal = 你的车不用离开底面，就能串击王和后。
lesson-skewer-base-step-2 = 现在收下战利品吧。
lesson-skewer-base-hint = 你的底面上哪一行通向 e 列？
lesson-skewer-base-done = 车在底面上走一格，就能对准新的两列。

## CuChess: Tactics: The discovery

lesson-discovery-title = 闪击
lesson-discovery-summary = 一步棋，两处攻击
lesson-discovery-headline = 闪开，露出攻击

lesson-discovery-check-goal = 你的马一走开，后面的车就会将军。趁这一步用马攻击黑后。
lesson-discovery-check-step-2 = 现在收下战利品吧。
lesson-discovery-check-hint = 找一个跳一步就能吃到后的格子。
lesson-discovery-check-done = 这叫闪将。黑方来不及救后。

lesson-discovery-attack-goal = 你的象挡在你的车和黑后之间。把象走开，同时将军。
lesson-discovery-attack-step-2 = 现在收下战利品吧。
lesson-discovery-attack-hint = 要从棱 1 的另一边将军。
lesson-discovery-attack-done = 走开的棋子制造一个威胁，又露出另一个。

lesson-discovery-pawn-goal = 兵也能闪将。让它走开的同时攻击一个棋子。
lesson-discovery-pawn-step-2 = 现在收下战利品吧。
lesson-discovery-pawn-hint = 走一格，还是两格？
lesson-discovery-pawn-done = 小小一步，两处攻击。

lesson-discovery-double-headline = 走出双将
lesson-discovery-double-goal = 双将时，垫将或吃子都没法同时对付两个棋子，王只能走开。一步将杀。
lesson-discovery-double-hint = 用马将军，车也就同时将军了。
lesson-discovery-double-done = 黑方在攻击你的车，但这已经不要紧了。

## CuChess: Tactics: Trapped pieces

lesson-trapped-title = 困子
lesson-trapped-summary = 攻击逃不掉的棋子
lesson-trapped-headline = 困住一个棋子

lesson-trapped-bishop-goal = 没有安全格可去的棋子，一受攻击就会丢。用兵攻击象。
lesson-trapped-bishop-step-2 = 现在收下战利品吧。
lesson-trapped-bishop-wrong = 去捉象。
lesson-trapped-bishop-hint = 兵能跨过棱 1 攻击。
lesson-trapped-bishop-done = 它的退路被自己的兵堵住，别的格子又被你控制了。

lesson-trapped-rook-goal = 黑车被自己的兵围住了。用你的一个兵攻击它。
lesson-trapped-rook-wrong = 去捉车。
lesson-trapped-rook-hint = 留一个兵控制 i3。
lesson-trapped-rook-done = 车最多只能换一个兵了。

lesson-trapped-knight-goal = 角格上的马只有六种跳法。攻击它，让它没有安全的地方可跳。
lesson-trapped-knight-step-2 = 现在收下战利品吧。
lesson-trapped-knight-wrong = 吃掉马。
lesson-trapped-knight-hint = 其中四格被黑方自己的棋子占着，剩下的被你的一个兵控制着。
lesson-trapped-knight-done = 别让你自己的马靠近顶点。

## CuChess: Tactics: Deflection

lesson-deflection-title = 引离
lesson-deflection-summary = 除掉保护者
lesson-deflection-headline = 除掉保护者

lesson-deflection-take-goal = 你的车攻击着象，但象有马保护。先吃掉保护者。
lesson-deflection-take-step-2 = 现在收下战利品吧。
lesson-deflection-take-hint = 你的象的斜线通到相邻的面。
lesson-deflection-take-done = 你用一个棋子换了两个。

lesson-deflection-chase-goal = 马保护着象。把马赶走。
lesson-deflection-chase-step-2 = 现在收下战利品吧。
lesson-deflection-chase-wrong = 象已经没有保护了。
lesson-deflection-chase-hint = 用一个价值更低的棋子攻击马。
lesson-deflection-chase-done = 马要么救自己，要么救象，没法两全。

lesson-deflection-overload-goal = 黑车身兼两职：既保护马，又保护象。把它从其中一个身边引开。
lesson-deflection-overload-step-2 = 现在收下战利品吧。
lesson-deflection-overload-hint = 先做等价的兑子。
lesson-deflection-overload-done = 这就是引离：车只好吃回来，于是离开了岗位。

lesson-deflection-king-goal = 王从相邻的面保护着车。把王赶开。
lesson-deflection-king-step-2 = 现在收下战利品吧。
lesson-deflection-king-hint = 沿着王所在的列将军，它就只能往远处走。
lesson-deflection-king-done = 王被将军时不能跨棱，没法留在车的身边。

## CuChess: Tactics: Tricks of the solid

lesson-solid-tricks-title = 立体棋盘的妙招
lesson-solid-tricks-summary = 国际象棋里可没有

lesson-solid-tricks-no-recapture-headline = 想办法得子
lesson-solid-tricks-no-recapture-goal = 王隔着棱保护着马。可是，被将军的王不能离开所在的面。
lesson-solid-tricks-no-recapture-hint = 吃掉马，同时将军。
lesson-solid-tricks-no-recapture-done = 王不能吃回来，这个马是白得的。

lesson-solid-tricks-bold-pawn-headline = 找出捉双
lesson-solid-tricks-bold-pawn-goal = 隔着棱将军的棋子不需要保护。走一步捉双，同时攻击王和车。
lesson-solid-tricks-bold-pawn-step-2 = 现在收下战利品吧。
lesson-solid-tricks-bold-pawn-hint = 最小的棋子就能办到。
lesson-solid-tricks-bold-pawn-done = 要是在平面棋盘上，王早就把兵吃了。

lesson-solid-tricks-false-pin-headline = 想办法得子
lesson-solid-tricks-false-pin-goal = 你的马好像在第 3 行被牵制了。数数有几条棱，再想办法得子。
lesson-solid-tricks-false-pin-hint = 你的王和那个车在相对的两个面上。
lesson-solid-tricks-false-pin-done = 牵制和走棋一样，不能跨两条棱。

lesson-solid-tricks-base-mate-goal = 底面只有三行，长面上的车就能控制它们。一步将杀。
lesson-solid-tricks-base-mate-hint = 一个车已经控制了底面的第 2 行。哪些列通向第 1 行？
lesson-solid-tricks-base-mate-done = 两个车根本不用靠近王。

## CuChess: The opening

course-openings-title = 开局
course-openings-summary = 目前还没有开局谱。这些习惯来自电脑自己和自己下的约 300 局棋。

## CuChess: The opening: First moves

lesson-first-moves-title = 最初几步
lesson-first-moves-summary = 电脑的习惯

lesson-first-moves-king-headline = 让王更安全
lesson-first-moves-king-goal = 被将军的王必须留在所在的面。把你的王走到底面上活动余地最大的格子。
lesson-first-moves-king-wrong = 要走王，而且让它留在底面上。
lesson-first-moves-king-hint = 底面上只有一格，八个相邻格都在底面上。
lesson-first-moves-king-done = 电脑十局里有九局会早早这样走，然后让王一直待在家里。

lesson-first-moves-shield-headline = 找出四面盾牌
lesson-first-moves-shield-goal = 有四列经过你的底面中心。有四个兵掩护着那里的王，把它们都点出来。
lesson-first-moves-shield-wrong = 这个兵所在的列不经过王。
lesson-first-moves-shield-hint = 把王当成车，从它那里往外看。
lesson-first-moves-shield-done = 就是每个面中间的兵。电脑往往最晚才动它们。

lesson-first-moves-path-goal = 你的后被关住了。走一个兵，让后有路离开底面。
lesson-first-moves-path-wrong = 走一个挡着后的兵。
lesson-first-moves-path-hint = 后对着三个兵：正前方一个，斜前方两个。
lesson-first-moves-path-done = 走 a1 或 c1 的兵，既能把后放出来，又不破坏王的盾牌。

lesson-first-moves-queen-goal = 国际象棋里不急着出后。在这里，后绕过哪条棱都能溜走，所以要早点出动。
lesson-first-moves-queen-wrong = 把后走到底面以外的安全格子。
lesson-first-moves-queen-hint = 用兵让出来的那一格。
lesson-first-moves-queen-done = 电脑往往在第 7 回合左右出后。

lesson-first-moves-knight-goal = 接下来是马，它不用兵让路。让一个马跳出底面。
lesson-first-moves-knight-wrong = 把马跳到底面以外的安全格子。
lesson-first-moves-knight-hint = 两个马都在底面的角上。
lesson-first-moves-knight-done = 电脑喜欢第 2 行各面中间的格子，尤其是 e2 和 k2。

lesson-first-moves-bishop-goal = 象要斜着离开底面，所以走正前方的兵没有用。
lesson-first-moves-bishop-step-1 = 走一个兵，给 z2 的象让路。
lesson-first-moves-bishop-step-2 = 现在出动一个象。
lesson-first-moves-bishop-wrong = 先走兵，再走象。
lesson-first-moves-bishop-hint = e 列通向 z2，z2 的斜线通向两旁的列。
lesson-first-moves-bishop-done = 最后才是车：电脑很少在前十回合出车。

## CuChess: The opening: Early dangers

lesson-early-dangers-title = 开局的危险
lesson-early-dangers-summary = 冒失的后和偷袭

lesson-early-dangers-raid-headline = 惩罚偷袭
lesson-early-dangers-raid-goal = 开局时的吃子，大约一半是绕过棱的。黑后把这事忘了。
lesson-early-dangers-raid-wrong = 看看谁在攻击黑后。
lesson-early-dangers-raid-hint = 你有哪些棋子挨着 j 列？
lesson-early-dangers-raid-done = 早出的后很厉害，但两边都得留神。

lesson-early-dangers-threat-goal = 黑方每走一步，都想想它在攻击什么。点击现在有危险的棋子。
lesson-early-dangers-threat-hint = 刚走的兵能吃左右两列的棋子。
lesson-early-dangers-threat-done = 展开图这一头不起眼的一步，到另一头却是威胁。

lesson-early-dangers-retreat-goal = 黑兵在攻击你的后。走一步，让黑方什么也吃不到。
lesson-early-dangers-retreat-hint = 躲开兵和马的攻击范围。
lesson-early-dangers-retreat-done = 什么也没丢，后也还在场上活跃着。

## CuChess: Endings

course-endings-title = 残局
course-endings-summary = 把胜势变成胜利。黑方的防守毫无破绽，只要保住胜势，怎么走都算对。

## CuChess: Endings: King and queen

lesson-queen-ending-title = 后杀单王
lesson-queen-ending-summary = 最多十步将杀

lesson-queen-ending-base-goal = 黑王在它的底面上，你的王就在附近。将军能把它留在那里。一直下到将杀。
lesson-queen-ending-base-hint = 从黑王够不着的格子，沿底面的一行将军。
lesson-queen-ending-base-done = 底面是最小的面，所以在那里最容易将杀。

lesson-queen-ending-wall-goal = 光靠后杀不了这个王。把它逼到面的一边，再让你的王靠近。
lesson-queen-ending-wall-hint = 控制棱另一边的格子，别让它溜走。要给它留一步棋，不然就逼和了。
lesson-queen-ending-wall-done = 后把黑王围住，你的王再来帮忙。

lesson-queen-ending-far-goal = 现在从头来，你的王还离得很远。一直下到将杀。
lesson-queen-ending-far-hint = 先用后把黑王困在一个面上，再让你的王经过底面走过去。
lesson-queen-ending-far-done = 围住、靠近、将杀：什么局面都能这样赢。

## CuChess: Endings: King and rook

lesson-rook-ending-title = 车杀单王
lesson-rook-ending-summary = 有耐心就能赢

lesson-rook-ending-fence-goal = 黑王可能逃到 l 列。用车关上这扇门，再将杀。
lesson-rook-ending-fence-hint = 用车控制相邻面上的一列，然后让两个王面对面。
lesson-rook-ending-fence-done = 车守在面的外边，由你的王去逼黑王。

lesson-rook-ending-wait-goal = 要将杀，得在两王面对面时将军。有时需要先走一步闲棋来等待。
lesson-rook-ending-wait-hint = 把车放到 l 列。如果两王的位置不对，就让车沿这一列走一步。
lesson-rook-ending-wait-done = 车可以等一步，单王却不行。

lesson-rook-ending-drive-goal = 把王赶到所在面的窄的一头，在那里将杀。
lesson-rook-ending-drive-hint = 用车控制 l 列，让你的王待在黑王的另一侧。
lesson-rook-ending-drive-done = 车守一边，王守一边，黑王就无处可去了。

lesson-rook-ending-base-goal = 黑王会从底面逃走。追上去，将杀它。
lesson-rook-ending-base-hint = 用车一行一行地封锁，让你的王跟在黑王身后一两格。
lesson-rook-ending-base-done = 这是基本杀法里最难的一种。

## CuChess: Endings: King and pawn

lesson-pawn-ending-title = 王兵残局
lesson-pawn-ending-summary = 升变，或者追上它

lesson-pawn-ending-run-goal = 你的王太远，帮不上忙，只能赛跑了。让兵升变。
lesson-pawn-ending-run-hint = 没有时间走王了。
lesson-pawn-ending-run-done = 起跑前先数数到底面的步数：兵要几步，对方的王要几步。

lesson-pawn-ending-escort-goal = 在国际象棋里这是和棋。在这里，王挡不住有保护的兵。让兵升变。
lesson-pawn-ending-escort-hint = 让到一旁，让你的王贴着兵往前走。
lesson-pawn-ending-escort-done = 只要王站在兵的身边，对单王就一定能赢。

lesson-pawn-ending-corner-goal = 在角格升变的兵也能赢。让它升变。
lesson-pawn-ending-corner-hint = 一直保护好兵，用王占住它前进路线旁边的格子。
lesson-pawn-ending-corner-done = 立体棋盘上没有边兵：每一列都有两侧。

lesson-pawn-ending-guard-goal = 这次直接冲会丢兵。找出唯一能赢的一步，再升变。
lesson-pawn-ending-guard-hint = 你的王赶到兵身边，不能比黑王晚。
lesson-pawn-ending-guard-done = 先保护好兵，就不用着急了。

lesson-pawn-ending-catch-goal = 现在换你防守。在这里挡兵没有用，必须赶在对方的王到来之前把兵吃掉。
lesson-pawn-ending-catch-hint = 朝兵前面的格子走。
lesson-pawn-ending-catch-done = 单王吃掉兵就能和棋。

lesson-pawn-ending-catch-round-goal = 只有一步棋能和。追上那个兵。
lesson-pawn-ending-catch-round-hint = 朝棱 1 走，别让黑王挡住你的路。
lesson-pawn-ending-catch-round-done = 近路是从背面绕过去的。

## CuBar: First steps

course-first-steps-title = 入门
course-first-steps-summary = 跟着小手做，要读的字很少。

## CuBar: First steps: Rows

lesson-cubar-rows-title = 连成一排
lesson-cubar-rows-summary = 三四枚一样的

lesson-cubar-rows-three-goal = 在每颗星星上放一枚棋子。
lesson-cubar-rows-three-wrong = 把棋子放在星星上。
lesson-cubar-rows-three-hint = 点小手指着的地方。
lesson-cubar-rows-three-done = 三枚棋子连成一排啦！

lesson-cubar-rows-column-goal = 随便找个地方，三枚放一排。
lesson-cubar-rows-column-hint = 点三个连成直线的孔。
lesson-cubar-rows-column-done = 横着竖着都是一排！

lesson-cubar-rows-rack-goal = 先拿黄色，再放到星星上。
lesson-cubar-rows-rack-wrong = 把黄色棋子放在星星上。
lesson-cubar-rows-rack-hint = 先点黄色棋子。
lesson-cubar-rows-rack-done = 你会选颜色啦！

lesson-cubar-rows-choose-goal = 找三枚一样的，连成一排。
lesson-cubar-rows-choose-hint = 数一数每种颜色有几枚。
lesson-cubar-rows-choose-done = 蓝色有三枚！

lesson-cubar-rows-four-goal = 把四枚都放成一排。
lesson-cubar-rows-four-wrong = 四枚棋子都要用上。
lesson-cubar-rows-four-hint = 过了线接着放。
lesson-cubar-rows-four-done = 一排可以有四枚！

## CuBar: First steps: Oops!

lesson-cubar-take-back-title = 哎呀！
lesson-cubar-take-back-summary = 把棋子拿回来

lesson-cubar-take-back-place-goal = 现在把它放在星星上。
lesson-cubar-take-back-place-wrong = 把棋子放在星星上。
lesson-cubar-take-back-place-hint = 点小手指着的地方。
lesson-cubar-take-back-place-done = 放错了也能改！

lesson-cubar-take-back-colour-goal = 在那里放一枚绿色棋子。
lesson-cubar-take-back-colour-wrong = 把绿色棋子放在星星上。
lesson-cubar-take-back-colour-hint = 先点绿色棋子。
lesson-cubar-take-back-colour-done = 一排只能有一种颜色！

## CuBar: First steps: Round the cube

lesson-cubar-edges-title = 绕着方块走
lesson-cubar-edges-summary = 一排也能翻过棱

lesson-cubar-edges-fold-goal = 把它折成一个方块。
lesson-cubar-edges-fold-hint = 点绿色的按钮。
lesson-cubar-edges-fold-done = 平平的图变成方块啦！

lesson-cubar-edges-side-goal = 在每颗星星上放一枚棋子。
lesson-cubar-edges-side-wrong = 把棋子放在星星上。
lesson-cubar-edges-side-hint = 有一颗星星在最左边。
lesson-cubar-edges-side-done = 这一排绕到后面去啦！

lesson-cubar-edges-top-goal = 跟着星星翻到顶上。
lesson-cubar-edges-top-wrong = 把棋子放在星星上。
lesson-cubar-edges-top-hint = 有一颗星星在顶上。
lesson-cubar-edges-top-done = 一排也能翻到顶上！

## CuBar: First steps: Adding on

lesson-cubar-adding-title = 接着放
lesson-cubar-adding-summary = 有时一枚就够了

lesson-cubar-adding-one-goal = 让红色的一排变长。
lesson-cubar-adding-one-hint = 把棋子放在对勾上。
lesson-cubar-adding-one-done = 哪一排都可以接！

lesson-cubar-adding-two-goal = 用一枚放好的，加上你的两枚。
lesson-cubar-adding-two-wrong = 你的两枚棋子都要用上。
lesson-cubar-adding-two-hint = 从黄色那排往上接。
lesson-cubar-adding-two-done = 一枚棋子在两排里！

lesson-cubar-adding-match-goal = 找出能接上这一排的棋子。
lesson-cubar-adding-match-hint = 拿蓝色，再找对勾。
lesson-cubar-adding-match-done = 蓝色接蓝色！

lesson-cubar-adding-gap-goal = 填上空位，连成一排。
lesson-cubar-adding-gap-hint = 看看两排的中间。
lesson-cubar-adding-gap-done = 你的棋子把两边连起来啦！

lesson-cubar-adding-diagonal-goal = 放成直直的一排，不能斜。
lesson-cubar-adding-diagonal-hint = 已经有两枚对齐了。
lesson-cubar-adding-diagonal-done = 横的、竖的才算一排！

## CuBar: First steps: Your first game

lesson-cubar-first-game-title = 你的第一局
lesson-cubar-first-game-summary = 下完一局，赢下来

lesson-cubar-first-game-start-goal = 比比谁先放完棋子。
lesson-cubar-first-game-start-step-1 = 先放一排红色。
lesson-cubar-first-game-start-step-2 = 把绿棋子放在星星上。
lesson-cubar-first-game-start-wrong = 把棋子放在星星上。
lesson-cubar-first-game-start-hint = 点小手指着的地方。
lesson-cubar-first-game-start-done = 对手只好摸一枚棋子！

lesson-cubar-first-game-middle-goal = 接着下吧。
lesson-cubar-first-game-middle-step-1 = 没处放了，摸一枚吧。
lesson-cubar-first-game-middle-step-2 = 用你的两枚接上蓝色。
lesson-cubar-first-game-middle-wrong = 把棋子放在星星上。
lesson-cubar-first-game-middle-hint = 点小手指着的地方。
lesson-cubar-first-game-middle-done = 只剩两枚啦！

lesson-cubar-first-game-win-goal = 下完这一局。
lesson-cubar-first-game-win-step-1 = 摸一枚（对局时会自动摸）。
lesson-cubar-first-game-win-step-2 = 放完最后的棋子就赢啦。
lesson-cubar-first-game-win-wrong = 所有棋子都要用上。
lesson-cubar-first-game-win-hint = 三枚黄色能连成一排。
lesson-cubar-first-game-win-done = 棋子放完，你赢啦！

## CuBar: All the rules

course-all-rules-title = 全部规则
course-all-rules-summary = 四枚上限、一次放很多、摸子，还有两种赢法。

## CuBar: All the rules: Never five

lesson-cubar-limit-title = 不能有五枚
lesson-cubar-limit-summary = 最多四枚

lesson-cubar-limit-full-goal = 一排不能超过四枚。这里有一排已经满了：把你的棋子接到另一排上。
lesson-cubar-limit-full-hint = 数数每排有几枚。
lesson-cubar-limit-full-done = 现在两排都满了。

lesson-cubar-limit-gap-goal = 填空位也不能连成五枚。先试试画圈的孔，再找一个能放的地方。
lesson-cubar-limit-gap-hint = 接在两枚棋子靠外的一头。
lesson-cubar-limit-gap-done = 绕过棱的棋子也算在上限里。

lesson-cubar-limit-colours-goal = 上限只算同一种颜色。紧接着红色那排，把绿色放在星星上。
lesson-cubar-limit-colours-wrong = 把这一排放在星星上。
lesson-cubar-limit-colours-hint = 不同颜色可以挨着。
lesson-cubar-limit-colours-done = 如果你喜欢，“新对局”里有一条不分颜色的自定规则。

## CuBar: All the rules: Big turns

lesson-cubar-turns-title = 一次放很多
lesson-cubar-turns-summary = 一回合放几排

lesson-cubar-turns-two-colours-goal = 一个回合可以放好几次，颜色不限。放下四枚棋子再结束回合。
lesson-cubar-turns-two-colours-hint = 先放一排红色，再拿黄色接到黄色那排上。
lesson-cubar-turns-two-colours-done = 都放好了再结束回合。

lesson-cubar-turns-cross-goal = 刚放下的棋子也可以接。把五枚蓝色棋子全放下。
lesson-cubar-turns-cross-hint = 五枚一排太长了。放成十字形、T 形或 L 形。
lesson-cubar-turns-cross-done = 两排各三枚，共用一枚棋子。

lesson-cubar-turns-most-goal = 能放多少就放多少。一共能放六枚。
lesson-cubar-turns-most-hint = 先放红色，再放绿色。
lesson-cubar-turns-most-done = 办法常常不止一种。

## CuBar: All the rules: Drawing

lesson-cubar-drawing-title = 摸子
lesson-cubar-drawing-summary = 没处放的时候

lesson-cubar-drawing-draw-goal = 两到四人一起下，每人先拿七枚棋子藏好。无子可放时，就从棋袋里摸一枚。现在没处放，点“摸子”吧。
lesson-cubar-drawing-draw-hint = “摸子”按钮在你的棋架旁边。
lesson-cubar-drawing-draw-done = 你摸到一枚蓝色，回合就结束了。别人知道你摸了子，但不知道是什么。

lesson-cubar-drawing-must-goal = 有子可放就必须放。先点“摸子”试试看，再放棋子。
lesson-cubar-drawing-must-hint = 绿色那排两头都有空位。
lesson-cubar-drawing-must-done = “新对局”里有一条自定规则，允许随时摸子。

lesson-cubar-drawing-wait-goal = 摸到的棋子要等下个回合才能放。
lesson-cubar-drawing-wait-step-1 = 两枚黄色不够。点“摸子”吧。
lesson-cubar-drawing-wait-step-2 = 你摸到了黄色，对手放了蓝色。现在放你的一排吧。
lesson-cubar-drawing-wait-hint = 先摸子，就有三枚了。
lesson-cubar-drawing-wait-done = 你的棋架空了，你赢了。

lesson-cubar-drawing-pass-goal = 下到后来，棋袋可能会空。这时如果无子可放，就停一手。点“停一手”吧。
lesson-cubar-drawing-pass-hint = “停一手”按钮在你的棋架旁边。
lesson-cubar-drawing-pass-done = 轮到下一位棋手了。

## CuBar: All the rules: Winning

lesson-cubar-winning-title = 获胜
lesson-cubar-winning-summary = 出完，或剩得最少

lesson-cubar-winning-out-goal = 谁先放完棋子谁就赢。在这个回合赢下来。
lesson-cubar-winning-out-hint = 把红色接到红色那排上。两枚蓝色可以和蓝色那排交叉。
lesson-cubar-winning-out-done = 这叫“出完”。再来一局时，每人往前挪一个座位，换别人先下。

lesson-cubar-winning-room-goal = 在这个回合赢下来。小心：一种颜色可能会堵住另一种。
lesson-cubar-winning-room-hint = 两种颜色都能放在 d2，但红色没有别的地方可放。
lesson-cubar-winning-room-done = 哪枚棋子的选择最少，就先放哪枚。

lesson-cubar-winning-blocked-goal = 如果棋袋空了，而且谁都无子可放，剩子最少的人就赢。你们各有三枚：放下一枚，赢下来。
lesson-cubar-winning-blocked-hint = 每种颜色都试试：对勾会标出能放的地方。
lesson-cubar-winning-blocked-done = 现在谁都无子可放，你剩两枚，对手剩三枚，你赢了。

lesson-cubar-winning-shared-goal = 出现僵局时，剩子同样最少的人并列获胜。和对手一样，放到只剩两枚。
lesson-cubar-winning-shared-hint = 每种颜色都试试：对勾会标出能放的地方。
lesson-cubar-winning-shared-done = 各剩两枚：你们都赢了。

## CuBar: Strategy

course-strategy-title = 策略
course-strategy-summary = 找到别人看漏的位置，不给对手留地方。

## CuBar: Strategy: Hidden places

lesson-cubar-hidden-places-title = 藏起来的位置
lesson-cubar-hidden-places-summary = 绕过棱的空位

lesson-cubar-hidden-places-side-goal = 两排都满了，它们之间也可能有空位。找到它，赢下来。
lesson-cubar-hidden-places-side-hint = 两排绿色比看上去离得近。
lesson-cubar-hidden-places-side-done = 摸子之前，先看看剪开的棱的另一边。

lesson-cubar-hidden-places-top-goal = 你的最后一枚棋子，能放进一个被展开图拆开的空位。赢下来吧。
lesson-cubar-hidden-places-top-hint = 折起棋盘，看看顶上。
lesson-cubar-hidden-places-top-done = 上下两个面都和四个侧面相邻。

lesson-cubar-hidden-places-three-goal = 三枚棋子颜色各不相同，有的还想要同一个孔。把它们全放下。
lesson-cubar-hidden-places-three-hint = 数数每种颜色有几个位置，从最少的放起。
lesson-cubar-hidden-places-three-done = 每枚棋子用的，都是下一枚可以让出来的位置。

## CuBar: Strategy: Thinking ahead

lesson-cubar-ahead-title = 多想一步
lesson-cubar-ahead-summary = 你给对手留下了什么

lesson-cubar-ahead-close-goal = 这里你能看到对手的最后一枚棋子，是蓝色的。放一排，让它接不上。
lesson-cubar-ahead-close-hint = 三枚一排，还能再接一枚。
lesson-cubar-ahead-close-done = 四枚一排，单枚棋子就接不上了。

lesson-cubar-ahead-block-goal = 对手的最后一枚是红色，红色那排还有一头空着。堵住它。
lesson-cubar-ahead-block-hint = 让你的绿色一排经过 d2。
lesson-cubar-ahead-block-done = 另一种颜色的一排就是一堵墙。

lesson-cubar-ahead-hold-goal = 你必须放棋子，但不必全放。对手有两枚红色：别给它们留位置。
lesson-cubar-ahead-hold-hint = 立方体上只要有一枚红色，就能再接两枚。
lesson-cubar-ahead-hold-done = 一种颜色的第一排，会帮到每个人。

## CuBar: Strategy: Blocking

lesson-cubar-blocking-title = 堵截
lesson-cubar-blocking-summary = 不让对手赢

lesson-cubar-blocking-fill-goal = 对手的最后一枚是黄色，黄色那排两头都空着。一下把两头都封住。
lesson-cubar-blocking-fill-hint = 一排不能超过四枚。
lesson-cubar-blocking-fill-done = 第四枚棋子一放，两头就都封住了。

lesson-cubar-blocking-end-goal = 你的绿色棋子能放在短的那排的任何一头。其中一头会给对手留下位置，选另一头。
lesson-cubar-blocking-end-hint = 你的棋子会不会和另一枚绿色只隔一个孔？
lesson-cubar-blocking-end-done = 两枚棋子中间空一个孔，就是在请第三枚进来。

lesson-cubar-blocking-walls-goal = 对手的最后一枚是红色，而你没有红色。把红色那排的两头都堵住。
lesson-cubar-blocking-walls-hint = 你有两排要放，红色那排正好有两头。
lesson-cubar-blocking-walls-done = 这两排反正要放，就放在让对手最难受的地方。

lesson-cubar-blocking-weakest-goal = 对手马上要放下两枚棋子了。你没法全堵住，但可以不让对手赢。
lesson-cubar-blocking-weakest-hint = 对手的哪种颜色只有一个位置？
lesson-cubar-blocking-weakest-done = 堵住位置最少的那种颜色。

## CuBar: Strategy: Reading your rival

lesson-cubar-reading-title = 看穿对手
lesson-cubar-reading-summary = 摸子透露了什么

lesson-cubar-reading-draw-headline = 缺哪种颜色？
lesson-cubar-reading-draw-goal = 对手刚才只能摸子，说明棋架上肯定没有某种颜色。点击这种颜色的每一枚棋子。
lesson-cubar-reading-draw-wrong = 这种颜色的单枚棋子本来就没处放，所以对手可能有一枚。
lesson-cubar-reading-draw-hint = 有子可放就必须放。哪一排还能再接一枚？
lesson-cubar-reading-draw-done = 只有刚摸到的那枚可能是红色。下棋时，“记子器”会帮你记住这些。

lesson-cubar-reading-count-headline = 红色能放在哪里？
lesson-cubar-reading-count-goal = 对手只剩一枚棋子。假如它是红色，能放在哪里？先把这些孔都点出来。
lesson-cubar-reading-count-wrong = 红色放在那里，连不成三四枚一排。
lesson-cubar-reading-count-hint = 两排红色都满了，找找空位吧。
lesson-cubar-reading-count-done = 这些就是要堵上的孔。你可以去挑战最强的对手了。
