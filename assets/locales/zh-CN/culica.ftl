## The language

language-name = 简体中文
language-name-in-english = Chinese (Simplified)
language-heading = 语言
language-of-system = 跟随系统
language-made-by = 本译文由语言模型生成，可能有错误。
language-no-font = 已安装的字体都无法显示{ $language }，所以窗口改用英语。请安装一种字体（如 Noto），再重新启动 Culica。
language-file-error = 无法读取 { $path } 的第 { $line } 行，已略过这条消息。
language-folder-error = { $path } 的名称不是语言标签（如 it 或 pt-BR）。

## Words on buttons everywhere

common-cancel = 取消
common-close = 关闭
common-delete = 删除
common-done = 完成
common-hint = 提示
common-next = 下一个
common-open = 打开
common-save = 保存
common-undo = 撤销
common-more = 更多
common-percent = { $number }%

## Names that Culica gives

name-guest = 访客
name-white = 白方
name-black = 黑方
name-computer = 电脑
name-computer-at-full-strength = 电脑（最强）
name-computer-at-level = 电脑（{ $level } 级）
name-computer-at-rating = 电脑（等级分 { $rating }）
name-numbered-computer = 电脑 { $number }
name-player = 棋手 { $number }
name-seat = 座位 { $number }

## The top bar

tab-home = 首页
tab-play = 下棋
tab-analysis = 分析
tab-learn = 学习
tab-puzzles = 棋题
tab-editor = 编辑器
tab-games = 对局库
tab-players = 棋手
tab-more = 更多标签页
menu-button = 菜单
menu-new-game = 新对局

## The menus

menu-file = 文件
menu-edit = 编辑
menu-game = 对局
menu-view = 视图
menu-help = 帮助
command-new-game = 新对局…
command-open = 打开…
command-save-as = 另存为…
command-export-pgn = 导出 PGN…
command-export-pdf = 将对局导出为 PDF…
command-export-svg = 将棋图导出为 SVG…
command-export-png = 将棋图导出为 PNG…
command-quit = 退出
command-redo = 重做
command-copy-position = 复制局面
command-copy-pgn = 复制 PGN
command-paste = 粘贴对局或局面
command-edit-position = 编辑此局面
command-settings = 设置…
command-pause = 暂停
command-step = 让电脑走一步
command-offer-draw = 提和
command-resign = 认输…
command-rematch = 再来一局
command-seats = 调换座位…
command-reveal-racks = 亮出所有棋架…
command-analyse = 分析
command-review = 复盘
command-play-from-here = 从这里下起
command-comment = 评注这步棋…
command-promote = 提升变着
command-delete-line = 从这里起删除
command-back = 上一步
command-forward = 下一步
command-first = 对局开头
command-last = 最新一步
command-roll-left = 向左滑动展开图
command-roll-right = 向右滑动展开图
command-turn-board = 翻转棋盘
command-swap-views = 对调展开图和立体图
command-threats = 显示威胁
command-coach = 教练：走坏棋前提醒
command-tracker = 显示记子器
command-mute = 静音
command-larger = 放大
command-smaller = 缩小
command-rules = 游戏规则
command-lessons = 课程
command-shortcuts = 键盘和鼠标
command-about = 关于 Culica

## Keys, as a keyboard of the language names them

key-alt = Alt
key-ctrl = Ctrl
key-shift = Shift
key-command = Cmd
key-option = Option
key-left = 左方向键
key-right = 右方向键
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-minus = 减号
key-tab = Tab
key-space = 空格
key-escape = Esc
key-enter = 回车

## Keys and mouse: each input is followed by what it does

help-on-the-board = 在棋盘上
help-click = 点击两处，或拖动
help-click-does = 走一步棋
help-letter = 字母键
help-letter-does = 开始输入着法，按回车走棋
help-tab-does = 把焦点移到棋盘
help-arrows = 方向键
help-arrows-do = 在棋盘上移动，也能跨棱
help-space-does = 拿起和放下
help-escape-does = 放回手里的棋子
help-right-click = 右键拖动、右键点击
help-right-click-does = 画箭头、圈格子
help-modified-click = …同时按 Shift、Alt 或两者
help-modified-click-does = 把绿色换成红色、蓝色或黄色
help-digits-do = CuBar：拿红色、黄色、绿色或蓝色
help-enter-does = CuBar：看棋架、结束回合或摸子
help-zero = 按住 0
help-zero-does = CuBar：看一眼自己的棋架
help-commands = 命令

## About Culica

help-version = 版本 { $version }，采用 MIT 或 Apache 2.0 许可证。
help-unofficial = 本应用非官方出品。Culica、CuChess 和 CuBar 归 Culica Ltd 所有。
help-font = 西文字体为 Inter，采用 SIL Open Font License 许可证。
help-games-folder = 你的对局保存在

## Settings

settings-title = 设置
settings-pieces = 棋子
settings-board = 棋盘
settings-theme = 主题
settings-theme-system = 跟随系统
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-scale = 界面缩放（以窗口放得下为限）
settings-paper = PDF 纸张
settings-while-playing = 下棋时
settings-coordinates = 格子名称
settings-second-view = 同时显示展开图和立体图
settings-solid-turns = 立体图自动转动，展示每一步
settings-turn-for-mover = 把棋盘转向该走棋的一方
settings-attacked-squares = “威胁”还给每个受攻击的格子打叉
settings-coach = 教练：要丢子或被将杀时先提醒
settings-comfort = 舒适度
settings-reduced-motion = 减少动画
settings-muted = 关闭声音
settings-system-dialogs = 用系统对话框选择文件

## Home

home-tagline = 立方体上的两种棋
home-see-game = 查看对局
home-continue = 继续
home-open-game = 你的 { $game } 对局
home-to-move = 轮到{ $name }了。
home-about-cuchess = 在两个相连的立方体上下国际象棋。每步可以跨过一条棱。
home-about-cubar = 藏好棋架，把棋子三四枚连成一排。谁先出完谁赢。
home-play-computer = 和电脑下
home-play-computer-name = 和电脑下 { $game }
home-play-friend = 和朋友下
home-play-friend-name = 和朋友下 { $game }
home-learn = 第一次玩？学学 { $game }
home-more-choices = 更多选项…
home-more-choices-name = { $game } 的更多选项

## Choosing who plays

players-play-as = 以{ $name }的身份下棋
players-play-as-other = 以其他人的身份下棋
players-current = 棋手：{ $name }
players-progress-note = 每位棋手的进度分开保存
players-more = 更多
players-new = 新建
players-new-name-hint = 新棋手的名字
players-new-name = 新棋手
players-add-name = 添加
players-keep-guest = 保留我作为访客的记录
name-empty = 请先输入名字。
name-duplicate = 已经有一位棋手叫{ $name }了。加个字母或昵称吧。
name-too-long = 这个名字有 { $count } 个字符，最多只能有 { $most } 个。

## New game

new-game-title = 开始新对局
new-game-title-from-position = 从此局面下起
new-game-start = 开始
new-game-first-player-side = 棋手 1 是
new-game-either-side = 随机
new-game-clock = 棋钟
new-game-rated = 本局计等级分，悔棋或使用帮助则不计。
new-game-unrated = 本局不计等级分。
new-game-no-clock = 不计时
new-game-own-clock = 其他
new-game-own-clock-name = 其他用时
new-game-clock-preset = { $minutes } 分钟
new-game-clock-preset-name = 每方 { $minutes } 分钟，每步加 { $seconds } 秒
new-game-minutes-unit =
    { $count ->
       *[other] 分钟（每方），每步加
    }
new-game-seconds-unit =
    { $count ->
       *[other] 秒
    }
new-game-table = 棋桌
new-game-two-seats = 两人
new-game-three-seats = 三人
new-game-four-seats = 四人
new-game-racks = 棋架
new-game-racks-covered = 换人时盖住
new-game-racks-peek = 按住查看
new-game-racks-open = 公开棋架
new-game-more = 更多选项
new-game-more-note = 比赛、让子让时、自定规则和辅助
new-game-match = 比赛
new-game-one-game = 单局
new-game-match-length = { $count } 局
new-game-help = 辅助
new-game-allow-undo = 允许悔棋
new-game-allow-hints = 允许提示和分析
new-game-house-rules = 自定规则
new-game-shuffled = 随机布阵
new-game-fifty-moves = 国际象棋的五十回合规则，从上次吃子或动兵算起
new-game-draw-freely = 有子可放时也可以改为摸子
new-game-limit-any-colour = 四枚上限不分颜色
new-game-note-match = { $count } 局比赛
new-game-note-odds = 让子让时
new-game-note-no-undo = 不可悔棋
new-game-note-no-hints = 无提示

## Seats. $seat is the title of a row, such as Player 1, Seat 2 or White

new-game-person-for = { $seat }：{ $name }
new-game-other-person-for = { $seat }：其他人
new-game-computer-for = { $seat }：电脑
new-game-even-note = 电脑，和你水平相当
new-game-own-device = 自带设备
new-game-own-device-for = { $seat }：自带设备
new-game-own-device-note = 扫描二维码，用手机、平板或另一台电脑下棋
new-game-change-seats = 调换座位
new-game-change-seats-note = 每个座位都可以交给这里的人、自带设备的人或电脑。
new-game-change-seats-unrated = 调换后，本局不计等级分。
new-game-change-seats-confirm = 调换

## Odds: a handicap for the stronger player

odds-pieces-for = { $seat }的让子
odds-pegs-for = { $seat }的棋子数
odds-time-for = { $seat }的让时
odds-all-pieces = 不让子
odds-knight = 让一马
odds-rook = 让一车
odds-queen = 让后
odds-queen-and-rook = 让后和一车
odds-queen-and-rooks = 让后和双车
odds-full-time = 全部时间
odds-half-time = 一半时间
odds-quarter-time = 四分之一时间
odds-tenth-time = 十分之一时间
odds-starting-pegs = 起手 { $count } 枚棋子
odds-other = 其他
odds-note = 自定规则：{ $odds }
odds-note-without-all = 没有{ WORD($piece) }
odds-note-without-only = 没有{ WORD($piece) }
odds-note-one-fewer = 少一个{ WORD($piece) }
odds-note-time = 限时 { $time }
odds-note-pegs = 起手 { $count } 枚

## The computer's strength

level-note = { $level } 级
level-note-full = 最强
level-note-rating = 等级分 { $rating }
level-label = { $level } 级
level-full = 最强棋力
level-full-short = 最强
level-even = 势均力敌
level-even-short = 相当
level-even-detail = 为你挑选
level-even-description = 根据你的成绩，挑一个和你水平相当的对手。
level-plain = 或只选级别
level-plain-description = 只选级别时，电脑会立刻走棋，没有棋风，也从不认输。

## The characters, whose names stay as they are. A child reads these

character-pip = 小鸡 Pip 刚刚学会棋子怎么走。
character-clover = 兔子 Clover 让兵一个接一个往前蹦。
character-mo = 鼹鼠 Mo 总忘了立方体还有背面。
character-duchess = 猫咪 Duchess 觉得什么事都该交给后。
character-hopper = 青蛙 Hopper 最喜欢跳马。
character-bramble = 山羊 Bramble 会直冲你的王。
character-penny = 喜鹊 Penny 一见公平的兑子就忍不住。
character-moss = 乌龟 Moss 守在家门口，等你出错。
character-twist = 松鼠 Twist 爱绕过棱来偷袭你。
character-ember = 狐狸 Ember 一将接一将，追着你的王不放。
character-bruno = 大熊 Bruno 爱兑子，到残局再慢慢磨垮你。
character-sage = 猫头鹰 Sage 没有偏爱的招数，也很少看漏。
character-dot = 瓢虫 Dot 常常看漏绕过棱的那一排。
character-nibbles = 仓鼠 Nibbles 能放多少棋子就放多少。
character-ink = 章鱼 Ink 会算出你有什么棋子，再堵住你。

## A newcomer's first opponent

new-game-experience = 你的国际象棋水平如何？
new-game-experience-note = 第一个对手按你的回答来选，以后就按你的成绩来选。
new-game-experience-note-named = { $name }，第一个对手按你的回答来选，以后就按你的成绩来选。
new-game-experience-new = 我没学过国际象棋
new-game-experience-moves = 我知道棋子怎么走
new-game-experience-often = 我经常下
new-game-experience-club = 我参加俱乐部或比赛

## The stored games

games-title = 你的对局
games-count = { $count } 局
games-search-hint = 搜索名字、结果、日期
games-search = 搜索对局
games-restore = 恢复删除的对局
games-none = 你下的每一局都会保存在这里。
games-none-found = 没有符合条件的对局。
games-sort-by = 排序
games-sort-date = 最近打开
games-sort-date-name = 按最近打开排序
games-sort-players = 棋手
games-sort-players-name = 按棋手排序
games-sort-result = 结果
games-sort-result-name = 按结果排序
games-sort-game = 棋种
games-sort-game-name = 按棋种排序
games-picture = 最后的局面
games-resume = 继续
games-rounds = 各局
games-more = 此对局的更多操作
games-more-note = 回放、导出或删除
games-replay = 从头回放
games-export = 导出…
games-export-title = 导出对局
games-file-kind = 对局

## A stored game's card, which has little room

games-unreadable = 无法读取
games-computer-seat = { $name }（{ $strength }）
games-cuchess-length = CuChess，{ $count } 回合
games-cuchess-round-length = CuChess，第 { $round }/{ $rounds } 局，{ $count } 回合
games-cubar-length = CuBar，{ $count } 回合
games-cubar-round-length = CuBar，第 { $round }/{ $rounds } 局，{ $count } 回合
games-match-length = { $game }，{ $count } 局比赛
games-match-won = { $name }赢得比赛
games-match-shared = { $names }并列获胜
games-match-led = { $name }领先
games-match-level = { $names }持平
games-match-score = { $count } 局后 { $score }
games-ending-checkmate = 将杀
games-ending-stalemate = 逼和
games-ending-insufficient-material = 子力不足
games-ending-fifty-moves = 满五十回合
games-ending-repetition = 重复局面
games-ending-agreed = 双方同意
games-ending-resigned = 对方认输
games-ending-timeout = 超时
games-ending-out = 出完棋子
games-ending-blocked = 剩子最少
games-ending-adjudicated = 裁定为 { $score }
games-ending-rewound = { $ending }，之后悔棋

## The scoreboard

players-scoreboard = 排行榜
players-add = 添加棋手
players-export = 导出为 CSV
players-export-title = 导出排行榜
players-file-kind = 电子表格
players-welcome = 谁在这里下棋？
players-welcome-note = 每位棋手都有头像、等级分和排行榜上的名次。
players-column-rating = 等级分
players-column-stars = 星星
players-column-puzzles = 棋题
players-order-note = 赢得最多的排在最前面。
players-rating-scale = 等级分采用 Culica 自己的标准，从最弱电脑的 0 分到 2800 分，不能和国际象棋等级分相比。
players-provisional-note = 问号表示计分对局还很少。
players-page-of = { $name }的主页
players-removed = 已删除和已合并
players-was-merged = { $name }已合并到{ $other }。
players-was-deleted = { $name }已删除。
players-restore = 恢复
players-restore-name = 恢复{ $name }
players-deleted = 已删除{ $name }。点排行榜下方的“恢复”可以撤销
players-tally = { $won } 胜 { $lost } 负
players-tally-with-draws = { $won } 胜 { $drawn } 和 { $lost } 负

## A player's page

players-back = 返回排行榜
players-delete-note = 对局会保留，棋手也可以恢复
players-merge = 合并…
players-name-guest = 给访客起名…
players-edit = 名字和头像…
players-played = 下了 { $count } 局，赢了 { $won } 局
players-rating = CuChess 等级分
players-rating-provisional = 根据 { $count } 局计分对局初步估计
players-rating-settled = 根据 { $count } 局计分对局
players-no-rating = 还没有。下新的 CuChess 对局，不悔棋，不用提示和“威胁”，也不让子让时，就会有等级分。
players-rating-graph = 等级分从 { $first } 变为 { $last }
players-opponents = 对各个对手的成绩
players-learning = 课程和棋题
players-exercises = { $game }：{ $solved }/{ $count } 个练习
players-puzzles-solved = 已解棋题
players-puzzles-solved-and-missed = 已解棋题（{ $count } 题待重做）
players-recent = 最近的对局
players-no-games = 还没有下完的对局。
players-no-games-yet = 还没有对局
players-recent-game = { $game }，{ $date }
players-replay = 回放与{ $names }的对局：{ $result }
players-won = 胜
players-drawn = 和
players-lost = 负

## What to do next. $game is CuChess or CuBar

players-next = 接下来
players-next-first-lesson = 第一课会教你棋子怎样绕着立方体走。
players-next-lesson = 最近几局不太顺。学学下一节 { $game } 课，也许有帮助。
players-next-puzzles = 最近几局不太顺。做棋题能练眼力。
players-next-retry = 有 { $count } 道棋题等你再试一次。
players-next-first-game = 来一局 { $game }，试试学到的本领吧。
players-next-even-game = 找个水平相当的对手来一局 { $game } 吧。
players-start-lesson = 开始上课
players-solve-puzzles = 做棋题

## Under a player's name during a game

players-rating-change = 等级分 { $before } → { $after }
players-rated-game = 计分对局
players-unrated-game = 不计分对局

## A player's name and picture

players-edit-title = 名字和头像
players-add-title = 新棋手
players-keep = 保存
players-name = 名字
players-guest-note = 新棋手会继承访客的对局、等级分、星星和棋题记录。
players-picture = 头像
players-colour = 颜色
players-merge-title = 合并两位棋手
players-merge-note = 选择把{ $name }的对局、星星和棋题记录交给谁。此操作可以撤销。
players-merge-into = 合并到{ $name }

## The pictures and their colours, for screen readers

avatar-rocket = 火箭
avatar-flower = 花朵
avatar-crown = 王冠
avatar-boat = 小船
avatar-star = 星星
avatar-mushroom = 蘑菇
avatar-kite = 风筝
avatar-moon = 月亮
avatar-guitar = 吉他
avatar-ice-cream = 冰淇淋
avatar-tree = 大树
avatar-planet = 行星
avatar-blue = 蓝色
avatar-orange = 橙色
avatar-green = 绿色
avatar-purple = 紫色
avatar-red = 红色
avatar-teal = 青色
avatar-pink = 粉色
avatar-brown = 棕色

## Why a move of CuChess is not allowed

reason-no-piece = { $from } 上没有棋子
reason-not-your-piece = { $from } 的{ WORD($piece) }是{ WORD($side) }的，现在轮到{ WORD($mover) }走
reason-no-move = { $from } 的棋子必须走到别的格子
reason-wrong-shape =
    { $piece ->
        [pawn] 兵不能从 { $from } 走到 { $to }：兵向前走一格，只有在起始行才能走两格，吃子时斜着走
        [knight] 马不能从 { $from } 走到 { $to }：马朝一个方向跳两格，再向旁边一格
        [bishop] 象不能从 { $from } 走到 { $to }：象沿斜线走
        [rook] 车不能从 { $from } 走到 { $to }：车沿行或列走
        [queen] 后不能从 { $from } 走到 { $to }：后沿行、列或斜线走
       *[king] 王不能从 { $from } 走到 { $to }：王每次走一格
    }
reason-two-edges = 从 { $from } 到 { $to } 要跨过两条棱，而一步只能跨一条
reason-through-corner = 斜线不能穿过 { $squares } 相接的顶点
reason-corner-neighbour =
    { $piece ->
        [pawn] { $from } 的兵不能吃相邻角格 { $to } 上的棋子：两格之间没有斜线
       *[other] { $from } 的{ WORD($piece) }不能走到相邻的角格 { $to }：两格之间没有斜线
    }
reason-blocked = 路被 { $square } 的{ WORD($piece) }挡住了
reason-own-piece = { $to } 被{ WORD($side) }自己的{ WORD($piece) }占着
reason-nothing-to-take = { $from } 的兵在 { $to } 无子可吃，而兵只有吃子时才能斜着走
reason-cannot-take-ahead = { $from } 的兵不能吃正前方 { $to } 的棋子
reason-into-check = 这样王在 { $king } 会被 { $origin } 的{ WORD($attacker) }将军
reason-still-in-check = 这样王在 { $king } 仍会被 { $origin } 的{ WORD($attacker) }将军
reason-leaves-face = 被将军的王不能离开所在的面：{ $king } 正受到来自 { $origin } 的攻击，而 { $to } 在棱的另一边

## Why a turn of CuBar is not allowed

reason-game-over = 对局已结束
reason-not-your-turn = 还没轮到你
reason-nothing-placed = 一个回合至少要放一枚棋子
reason-slot-taken = { $slot } 孔已经有棋子了
reason-rack-lacks =
    { $held ->
        [0] 棋架上没有{ WORD($colour) }棋子，而 { $slots } 需要 { $needed } 枚
       *[other] 棋架上只有 { $held } 枚{ WORD($colour) }棋子，而 { $slots } 需要 { $needed } 枚
    }
reason-row-too-long = { $slots } 这一排会超过四枚
reason-mixed-row-too-long = { $slots } 这一排会超过四枚，因为自定规则不分颜色
reason-no-row =
    { $count ->
        [1] { $slots } 不能和同色棋子连成三枚一排
       *[other] { $slots } 连不成同色的三枚一排
    }
reason-diagonal = { $slots } 在一条斜线上，斜线不算一排
reason-may-not-draw = 你有子可放（{ $pegs }），所以不能摸子
reason-may-not-pass = 你有子可放（{ $pegs }），所以不能停一手
reason-bag-not-empty = 棋袋空了才能停一手：请摸一枚棋子
reason-bag-empty = 棋袋空了，无子可摸
reason-colour-chosen = 摸子不能挑颜色：只写 draw 就行
reason-bag-lacks = 棋袋里没有{ WORD($colour) }棋子
reason-bag-disagrees = 按保存的棋袋顺序，下一枚不是{ WORD($colour) }
reason-pegs-on-slots = { WORD($colour) }放在 { $slots }
reason-semicolon = { $first }；{ $second }

## Why typed text is no move

notation-not-a-move = 这不是一步棋；请写成 b1-b3 或 Nz3-b2 这样
notation-castling = CuChess 没有王车易位
notation-no-such-square = 没有 { $text } 这个格子
notation-wrong-piece = { $square } 上是{ WORD($piece) }，不是{ WORD($named) }
notation-none-can-reach = { WORD($side) }没有这样的{ WORD($piece) }能走到 { $to }
notation-ambiguous = 这可能是 { $moves }
notation-promotion-needed = 升变要写明棋子：请加上 =Q、=R、=B 或 =N
notation-bad-promotion = 兵只能升变为后、车、象或马
notation-not-a-promotion = 兵走到对方底面才能升变
notation-not-a-turn = “{ $text }”不是一个回合：请写成 r:a1,b1,c1+g:d2 这样，或者写 draw 或 pass
notation-not-a-colour = “{ $text }”不是颜色：颜色是 r、y、g 和 b
notation-missing-slot = “{ $text }”里少了孔位
notation-not-a-slot = “{ $text }”不是孔位：列是 a 到 l、s 到 u 和 x 到 z，行是 1 到 3
notation-slot-twice = { $slot } 写了两次

## Why text is no position

notation-position-empty = 局面是空的
notation-ordinary-chess = 这个局面有 8 组，是普通国际象棋；CuChess 局面有 12 组
notation-cuchess-group-count = CuChess 局面应有 12 组，用 / 分隔，这里有 { $found } 组
notation-not-a-piece = 第 { $group } 组（{ $first }–{ $last }）：“{ $letter }”既不是棋子，也不是 1 到 12 的数字
notation-group-length = 第 { $group } 组（{ $first }–{ $last }）应有 { $needed } 格，实际有 { $found } 格
notation-no-side = 最后一组后面缺少走棋方（w 或 b）
notation-bad-side = 走棋方必须是 w 或 b，不能是“{ $text }”
notation-bad-en-passant = 吃过路兵字段必须是格子或 -，不能是“{ $text }”
notation-bad-fifty-count = 五十回合计数必须是整数，不能是“{ $text }”
notation-bad-move-number = 回合数必须是整数，不能是“{ $text }”
notation-fifty-count-too-large = 五十回合计数太大：最大为 { $most }
notation-move-number-too-large = 回合数太大：最大为 { $most }
notation-surplus = 局面应在回合数处结束，后面却还有“{ $text }”
notation-field-count = CuBar 局面应有三个字段（立方体、棋架和轮到的座位），而不是 { $found } 个
notation-cubar-group-count = CuBar 局面应有九组孔位，而不是 { $found } 组
notation-bad-seat = 轮到的座位必须是从 1 起的数字，不能是“{ $text }”
notation-in-group = 第 { $group } 组（{ $first }–{ $last }）：{ $reason }
notation-in-rack = 棋架 { $rack }：{ $reason }
notation-not-a-peg = “{ $letter }”不是棋子：棋子是 r、y、g 和 b
notation-not-a-count = { $text } 不是 1 到 12 之间的空孔数
notation-slot-count = 应有 { $needed } 个孔，实际有 { $found } 个
notation-blank-rack = 什么也没写；空棋架要写成 -
notation-rack-too-long = 太长了：整副棋只有 { $most } 枚棋子

## Why a position cannot be played

setup-no-king = { WORD($side) }没有王
setup-several-kings = { WORD($side) }不止一个王：{ $squares }
setup-pawns-on-base = 兵不能站在底面上：{ $squares }
setup-waiting-side-in-check = { WORD($side) }在 { $king } 的王正被 { $squares } 将军，却轮到{ WORD($mover) }走
setup-en-passant = { $square } 不能是吃过路兵的格子：{ WORD($side) }没有兵刚刚越过它
setup-too-many-pegs = { WORD($colour) }棋子有 { $count } 枚，而整副棋只有 { $most } 枚
setup-row-too-long = { $slots } 这一排超过了四枚
setup-rack-count = CuBar 需要两到四个棋架，而不是 { $found } 个
setup-empty-racks = 只能有一个空棋架，但{ $seats } 的棋架都是空的
setup-empty-rack-seat = 座位 { $seat }
setup-no-such-seat = 轮到座位 { $seat }，但它没有棋架
setup-wrong-bag =
    { $listed ->
        [0] 棋袋顺序里没有{ WORD($colour) }棋子，但按局面袋里应剩 { $left } 枚
       *[other] 棋袋顺序里有 { $listed } 枚{ WORD($colour) }棋子，但按局面袋里应剩 { $left } 枚
    }

## The status line

board-full-stop = 。
board-mistyped = “{ $text }”：{ $reason }
board-still-not-allowed = 这样还是不行。
board-no-escape = 将杀。逃不到 { $square }：{ $reason }
board-rule-button = 看规则
board-read-rule = 阅读规则：{ $title }

## Moves of CuChess in words

board-move = { WORD($side) }的{ WORD($piece) }从 { $from } 走到 { $to }{ $victim ->
        [none] { "" }
       *[other] ，吃掉{ WORD($victim) }
    }{ $promotion ->
        [none] { "" }
       *[other] ，升变为{ WORD($promotion) }
    }{ $check ->
        [checkmate] ，将杀
        [check] ，将军
       *[none] { "" }
    }。
board-route =
    { $way ->
        [column] 沿着 { $column } 列
        [row] 沿着第 { $row } 行
        [diagonal] 沿着斜线
       *[jump] 跳马
    }{ $edge ->
        [none] { "" }
       *[other] ，跨过{ $edge ->
            [unnumbered] 一条棱
           *[other] 棱 { $edge }
        }，到达{ $face ->
            [white] 白方底面
            [black] 黑方底面
           *[other] { " " }{ $face } 面
        }
    }
board-route-opposite = 到达相对的面
board-route-promoting = { $route }，升变为{ WORD($promotion) }
board-pointed-move = { WORD($piece) }从 { $from } 到 { $to }：{ $route }。
board-pointed-capture = { WORD($piece) }从 { $from } 到 { $to }：{ $route }，吃掉{ WORD($victim) }。
board-pointed-en-passant = 兵从 { $from } 到 { $to }：{ $route }，吃掉 { $square } 的过路兵。
board-choose-promotion = 选择兵升变成什么：Q（后）、R（车）、B（象）或 N（马）。
board-promote-to = 升变为{ WORD($piece) }
board-held-no-move = { $from } 的{ WORD($piece) }无处可走。
board-held-no-move-in-check = { $from } 的{ WORD($piece) }怎么走都不能解将。
board-held-stays = { $from } 的{ WORD($piece) }在本面有 { $count } 格可走。
board-held-crosses = { $from } 的{ WORD($piece) }有 { $count } 格可走：{ $faces }。
board-held-on-own-face =
    { $piece ->
       *[other] 本面 { $count } 格
    }
board-held-on-face =
    { $face ->
        [white] 白方底面 { $count } 格
        [black] 黑方底面 { $count } 格
       *[other] { $face } 面 { $count } 格
    }
board-held-over-edge =
    { $face ->
        [white] 跨过棱 { $edge } 的白方底面 { $count } 格
        [black] 跨过棱 { $edge } 的黑方底面 { $count } 格
       *[other] 跨过棱 { $edge } 的 { $face } 面 { $count } 格
    }
board-held-one-edge = 一步不能跨两条棱。

## Threats

board-no-danger = { WORD($side) }没有会丢的棋子。
board-danger = 有危险：{ $pieces }。
board-danger-piece = { WORD($side) }在 { $square } 的{ WORD($piece) }
board-threat-piece = { $square } 的{ WORD($piece) }
board-threats-to-piece = { WORD($side) }在 { $square } 的{ WORD($piece) }{ $attacker_count ->
        [0] 没有受到攻击
       *[other] 受到{ WORD($enemy) } { $attackers }攻击
    }，{ $defender_count ->
        [0] 没有保护
       *[other] 有{ WORD($side) } { $defenders }保护
    }。
board-threats-none = { $square } 没有受到攻击。
board-threats-by-one-side = { $square } 受到{ WORD($side) } { $attackers }攻击。
board-threats-by-both-sides = { $square } 受到白方 { $white }攻击，也受到黑方 { $black }攻击。

## Turns of CuBar in words

board-told-placed = { $name }放了棋子：{ $pegs }
board-told-laid = { $name }放了 { $counts }
board-told-drew-colour = { $name }摸到一枚{ WORD($colour) }棋子
board-told-drew = { $name }摸了一枚棋子
board-told-passed = { $name }停了一手
board-told-count = { $count } 枚{ WORD($colour) }
board-advice-place = 把{ $pegs }
board-advice-draw = 摸一枚棋子
board-advice-pass = 停一手
board-rack-count = { $count } 枚{ WORD($colour) }棋子
board-rack-empty = 0 枚棋子

## Placing pegs

board-must-pass = 你无子可放，棋袋也空了，请停一手。
board-must-draw = 你无子可放，请从棋袋里摸一枚。
board-go-on-at = 接着把{ WORD($colour) }放在 { $slots }，连成三枚一排。
board-go-on = 沿着一排接着放：亮点就是可以放的地方。
board-too-few-pegs = 你的{ WORD($colour) }棋子不够在那里连成三枚一排。点击棋子可以拿回。
board-no-row-yet = { $slots } 还没连成三枚一排。接着放，或点击棋子拿回。
board-turn-can-go-on = 可以结束回合了。你还有子可放，也可以接着放。
board-turn-is-complete = 放好了，其他棋子都放不上了。请结束回合。
board-last-peg = 最后一枚棋子！结束回合就赢了。
board-colour-fits-nowhere = 你的{ WORD($colour) }棋子现在没处放。换一种颜色吧。
board-colour-starts = 点击发光的孔，开始放一排{ WORD($colour) }。
board-colour-starts-anywhere = 几乎每个空孔都能开始放一排{ WORD($colour) }。点击其中一个。
board-colour-finishes = 点击有对勾的孔，把{ WORD($colour) }接到一排上。
board-colour-starts-or-finishes = 对勾处能连成一排{ WORD($colour) }，发光的孔能开始新的一排。
board-choose-colour = 从棋架上选一种颜色再点击孔，或把棋子拖到立方体上。
board-choose-colour-first = 请先从棋架上选一种颜色。
board-turn-is-begun = 你已经开始放了。请放完这一排，或点击棋子拿回。

## The rack

board-take-colour = 拿{ WORD($colour) }
board-take-from-pile = 拿{ WORD($colour) }：棋架上有 { $count } 枚
board-colour-button = { WORD($colour) }
board-pile-playable = 可以放
board-pile-unplayable = 没处放
board-pile-new = 新摸到 { $count } 枚
board-peg-new = 新

## Round the board

board-name = 棋盘
board-second-view = 棋盘的第二视图
board-view-slide = 滑动
board-view-flip = 翻转
board-view-big-net = 大展开图
board-view-big-solid = 大立体图
board-view-threats = 威胁
board-move-box = 输入着法
board-move-box-cuchess = 输入着法：b3
board-move-box-cubar = 输入：r:a1,b1,c1
board-export-diagram = 导出棋图

## Squares, as a screen reader says them

scene-empty-square = { $square }，空
scene-occupied-square = { $square }，{ $peg }
scene-piece = { WORD($piece) }
scene-peg = { WORD($colour) }棋子
scene-white-base = 白方底面
scene-black-base = 黑方底面
scene-comma = { $first }，{ $second }
scene-mark-last-move = 上一步
scene-mark-selected = 已拿起
scene-mark-check = 被将军
scene-mark-fault = 问题所在
scene-mark-hint = 提示
scene-mark-destination = 可以走到这里
scene-mark-capture = 可以在这里吃子
scene-mark-finish = 能连成一排
scene-mark-start = 能开始一排
scene-mark-star = 星星
scene-mark-recent = 刚放下
scene-mark-laid-by = 由 { $initial } 放下
scene-mark-attacked = 受攻击
scene-mark-in-danger = 有危险
scene-mark-ringed = 已圈出
scene-edge-words = 棱

## The look of the board

scene-pieces-stickers = 贴纸
scene-pieces-toy = 玩具
scene-pieces-classic = 经典
scene-theme-wood = 原木
scene-theme-meadow = 草地
scene-theme-slate = 石板
scene-theme-plum = 紫梅

## Banners and shared dialogs

widget-saving-retried = 对局照常进行，稍后会再次尝试保存。
widget-repeated-error = { $text }（{ $count } 次）
widget-dismiss = 知道了
widget-write-racks-title = 把隐藏的棋架写入文件？
widget-write-racks-question = 这局还没结束，文件里有所有棋架和棋袋的顺序，谁打开都能看到。
widget-write-racks-yes = 写入
widget-text-too-long = 这段文字太长，无法在这里编辑，但会完整保留。
widget-picker = { $name }：{ $choice }

## The headline above the board, which has room for a few words

game-headline-coach = 教练：想好了吗？
game-headline-looking-back = 回看中
game-headline-paused = 已暂停
game-headline-you-pass = 你停一手
game-headline-passes = { $name }停一手
game-headline-you-draw = 你摸一枚棋子
game-headline-draws = { $name }摸一枚棋子
game-headline-placing = { $name }正在放子…
game-headline-thinking = { $name }正在思考…
game-headline-your-turn = 轮到你了
game-headline-turn = 轮到{ $name }
game-headline-you-are-in-check = 你被将军了
game-headline-your-move = 该你走了
game-headline-in-check = { $name }被将军了
game-headline-to-move = 该{ $name }走了

## The status line: how the game stands

game-last-round = 最后一局：{ $result }。
game-point-beside-king = 指向王旁边的格子，看看为什么。
game-end-goes-back = 按 End 键回到对局。
game-nothing-fitted = 没有棋子可放。
game-check-from =
    { $count ->
       *[other] { $checkers }正在将军。
    }
game-checker = { $square } 的{ WORD($piece) }
game-is-to-move = 轮到{ $name }了。
game-must-pass = { $name }无子可放，棋袋也空了。
game-you-must-draw = 你无子可放。
game-must-draw = { $name }无子可放。
game-look-away = 显示棋架时，其他人请不要看。
game-hold-peek = 按住“查看”就能看到棋架。
game-clocks-paused = 已暂停：点“继续”或走一步，棋钟就会开始走。
game-click-a-piece = 点击棋子，看看它能走到哪里。
game-opened-at-start = 这是对局的开头。按右方向键一步步往下看。
game-search-failed = 电脑没能算完。点“继续”让它再试一次。
game-no-longer-rated = 本局不再计等级分。
game-no-analysis = 本局不允许提示，结束后才能分析

## The status line: why a move cannot be made

game-refused-until-peek = 这样不行。想知道原因，请按住“查看”再试一次。
game-over-in-position = 在这个局面，对局已经结束。
game-is-over = 对局已结束。
game-not-latest-move = 这不是最新一步。按 End 键回到对局。
game-not-your-turn = 还没轮到你：现在轮到{ $name }。
game-would-take-back-turn = 这会撤销别人的回合。点“从这里下起”会先问大家。
game-earlier-turn = 这是别人之前的回合。按 End 键回到对局。
game-turn-plays-itself = { $name }无子可放，这个回合会自动进行。
game-show-rack-first = 请先显示{ $name }的棋架。
game-error-not-your-turn = 还没轮到你
game-error-other-game = 这是另一种棋的着法

## What a screen reader says after a jump to another move

game-jump-to-start =
    { $jump ->
        [view] 正在显示开头。
        [back] 已退回开头。
       *[forward] 对局现在位于开头。
    }
game-jump-to-turn =
    { $jump ->
        [view] 正在显示第 { $number } 回合后的立方体。
        [back] 已退回第 { $number } 回合后的立方体。
       *[forward] 对局现在进行到第 { $number } 回合之后。
    }
game-jump-to-move =
    { $jump ->
        [view] 正在显示 { $notation } 之后的局面。
        [back] 已退回 { $notation } 之后的局面。
       *[forward] 对局现在进行到 { $notation } 之后。
    }

## The panel beside the board. Its buttons share a row, so they should be short.

game-round = 第 { $round } 局，共 { $rounds } 局
game-turns = 回合
game-more-name = 显示回合和棋架设置
game-less = 收起
game-less-name = 隐藏回合
game-moves = 着法
game-racks = 棋架
game-racks-covered = 换人时盖住
game-racks-peek = 按住查看
game-racks-open = 公开棋架
game-rack-disclosed = 第 { $turn } 回合时，还没轮到{ $name }，其棋架就显示过。
game-racks-disclosed = 第 { $turn } 回合时，所有棋架都公开过。
game-tracker = 记子器
game-notation = 记谱
game-redo = 重做
game-comment = 评注
game-play-from-here = 从这里下起
game-back-to-game = 回到对局
game-resume = 继续
game-pause = 暂停
game-step = 走一步
game-offer-draw = 提和
game-resign = 认输

## The game's dialogs

game-reveal-is-needed = 这需要完整的局面，包括所有棋架。
game-reveal-question = 所有棋架会一直公开到本局结束。大家都同意吗？
game-open-racks-title = 公开棋架？
game-open-racks-question = 所有棋架都会公开，对局中也会向大家注明。大家都同意吗？
game-open-racks-yes = 公开
game-take-over-title = 接管这个座位？
game-take-over-question = 接管电脑座位的人会看到它的棋架。
game-take-over-yes = 接管
game-move-seats-title = 调换设备上的座位？
game-move-seats-shows-rack = 得到座位的人会看到它的棋架，所以会通知每位棋手。
game-move-seats-shuts-out = 失去座位的设备会被断开，每位棋手都会收到通知。
game-move-seats-yes = 调换
game-comment-title = 评注
game-comment-before-game = 对局之前
game-comment-before-move = { $notation } 之前
game-comment-after-move = { $notation } 之后
game-comment-before-turn = 第 { $number } 回合之前
game-comment-after-turn = 第 { $number } 回合之后
game-comment-keep = 保存

## The players' cards and the bag

table-taken = { WORD($side) }已吃掉：{ $pieces }
table-taken-piece = { WORD($piece) }
table-clock = { WORD($side) }的棋钟，{ $time }
table-material-lead = { WORD($side) }子力领先 { $lead } 分
table-holds-rack = { $name }有 { $pegs }
table-holds-pegs = { $name }有 { $count } 枚棋子
table-points = { $name }的积分：{ $points }
table-laid = 放了 { $count } 枚
table-drew = 摸了一枚
table-passed = 停了一手
table-bag = 棋袋：{ $count } 枚

## The tray under the cube

table-no-hand-over = 不用换人：这个回合会自动进行。
table-racks-hidden = 棋架保持隐藏，每人只能看到自己的。
table-racks-open = 所有棋架都已公开，显示在名字旁边。
table-hand-over = 请交给{ $name }
table-takes-colour = 棋架已隐藏。请{ $name }选一种颜色：
table-watch-again = 再看一遍
table-peek = 查看（按住）
table-show-rack = 显示我的棋架
table-end-turn = 结束回合
table-draw = 摸子
table-pass = 停一手

## Results

result-no-winner = 无人获胜
result-draw = 和棋
result-unfinished = 未下完
result-wins = { $name }获胜
result-tie = { $names }并列获胜
result-summary = { $result }。{ $reason }
result-resigned = { $name }认输了。
result-out-of-time = { $name }超时了。
result-adjudicated = 裁定结果为 { $score }。
result-lone-king = 时间用完了，但单王不能获胜。
result-checkmate = 将杀：王被将军，无法解救。
result-stalemate = 逼和：该走棋的一方没被将军，却无棋可走。
result-insufficient-material = 剩下的棋子太少，无法将杀。
result-fifty-moves = 五十回合已满。
result-repetition = 同一局面第三次出现。
result-agreed = 双方同意和棋。
result-out = 先出完棋子的人获胜。
result-blocked = 谁都无子可放，棋袋也空了，剩子最少的人获胜。

## A match of several rounds

result-wins-match = { $name }赢得比赛
result-leads-match = { $name }暂时领先
result-match-tied = 比赛打平
result-match-level = 目前比分持平
result-tie-for-match = { $names }并列第一
result-share-lead = { $names }并列领先
result-final-standings = 最终排名
result-after-round = 第 { $round }/{ $rounds } 局后：{ $standing }
result-place = 第 { $place } 名：{ $name }，{ $points } 分
result-shared-place = 并列第 { $place } 名：{ $name }，{ $points } 分

## After the game

result-next-round = 下一局
result-new-match = 新比赛
result-rematch = 再来一局
result-review = 复盘
result-next-opponent = 下一个对手：{ $name }
result-same-opponent = 下一个对手：还是{ $name }
result-even-at-rating = 势均力敌，等级分 { $rating }
result-even-at-level = 势均力敌，{ $level } 级

## Questions, each with a title, a text and two buttons

offer-resign-title = 要认输吗？
offer-resign = { $loser }认输，{ $winner }获胜。
offer-resign-yes = 确定认输
offer-play-on = 接着下
offer-computer-resigns-title = 对手想认输
offer-computer-resigns = { $name }觉得无法挽回，想要认输。你可以现在就赢，也可以一直下到将杀。
offer-computer-resigns-yes = 接受认输
offer-computer-resigns-no = 练习将杀
offer-show-rack-again-title = 转到另一个回合？
offer-show-rack-again = 这样就能再次看到{ $name }的棋架，对局中也会向大家注明。大家都同意吗？
offer-show-rack-again-yes = 我们同意
offer-show-rack-again-no = 留在这里
offer-draw-title = 和棋吗？
offer-draw = { $name }提议和棋。{ $opponent }接受吗？
offer-draw-yes = 接受
offer-draw-no = 拒绝
offer-undo-title = 允许悔棋吗？
offer-undo =
    { $count ->
        [0] { $name }请求把对局转到另一步，然后轮到{ $mover }。
        [1] { $name }请求撤销上一步，由{ $mover }重走。
       *[other] { $name }请求撤销 { $count } 步，然后轮到{ $mover }。
    }
offer-undo-by-host =
    { $count ->
        [0] 房主请求把对局转到另一步，然后轮到{ $mover }。
        [1] 房主请求撤销上一步，由{ $mover }重走。
       *[other] 房主请求撤销 { $count } 步，然后轮到{ $mover }。
    }
offer-undo-yes = 允许
offer-reveal-title = 亮出所有棋架？
offer-reveal = { $name }请求亮出所有棋架，直到本局结束。
offer-reveal-by-host = 房主请求亮出所有棋架，直到本局结束。
offer-open-racks = { $name }请求公开棋架来下。
offer-open-racks-by-host = 房主请求公开棋架来下。
offer-reveal-yes = 亮出
offer-reveal-no = 继续隐藏
offer-next-round-title = 再来一局？
offer-next-round = { $name }准备好接着下了。
offer-next-round-yes = 准备好了
offer-next-round-no = 再等等

## How a question ended

offer-draw-pending = 你提议和棋…
offer-draw-declined = { $name }拒绝和棋。
offer-draw-declined-by-computer = 电脑拒绝和棋，继续下。
offer-undo-declined = { $name }不同意悔棋。
offer-reveal-declined = { $name }希望继续隐藏棋架。
offer-next-round-declined = { $name }还没准备好再下一局。
offer-taken-back = 已悔棋。轮到{ $name }了。
offer-racks-shown = 现在所有棋架都公开了。

## The coach, who speaks to a learner, often a child. "That" is the move just made.

coach-looking = 教练正在看…
coach-allows-checkmate =
    { $route ->
        [edge] 这样会被将杀：注意绕过棱的 { $from } 到 { $to }。
       *[flat] 这样会被将杀：注意 { $from } 到 { $to }。
    }
coach-allows-mate =
    { $route ->
        [edge] 这样对方有 { $moves } 步杀：注意绕过棱的 { $from } 到 { $to }。
       *[flat] 这样对方有 { $moves } 步杀：注意 { $from } 到 { $to }。
    }
coach-loses-piece =
    { $route ->
        [edge] 这样会丢掉 { $square } 的{ WORD($piece) }：注意绕过棱的 { $from } 到 { $to }。
       *[flat] 这样会丢掉 { $square } 的{ WORD($piece) }：注意 { $from } 到 { $to }。
    }
coach-stalemates = 这是逼和，只能算和棋。
coach-take-back = 收回这步
coach-play-anyway = 就这么走

## Hints

hint-looking = 正在找提示…
hint-peek = 按住“查看”才能看到提示。

## Hints in CuChess. $piece is the piece to move, $other the piece that the reason is about, and $moves the length of a mate.

hint-piece = 提示：{ $square } 的{ WORD($piece) }有一步棋{ $reason ->
        [checkmates] 能将杀
        [forces-mate] 能形成 { $moves } 步杀
        [holds-out] 能坚持最久
        [promotes] 能升变为{ WORD($other) }
        [wins] 能赢得一个{ WORD($other) }
        [takes] 能吃掉一个{ WORD($other) }
        [escapes-check] 能解将
        [stops-mate] 能化解将杀的威胁
        [saves] 能救你的{ WORD($other) }
        [checks] 能将军
        [threatens-mate] 能威胁将杀
        [threatens] 能威胁吃{ WORD($other) }
        [advances-pawn] 能把兵向前推进
        [develops] 能出动你的{ WORD($other) }
       *[improves] 能让你的{ WORD($other) }站得更好
    }。
hint-ask-again = 再点一次就能看到。
hint-move = 提示：{ WORD($piece) }从 { $from } 到 { $to }，{ $route }。
hint-move-reason =
    { $reason ->
        [checkmates] 这步能将杀。
        [forces-mate] 这步能形成 { $moves } 步杀。
        [holds-out] 这步能坚持最久。
        [promotes] 这步能升变为{ WORD($other) }。
        [wins] 这步能赢得一个{ WORD($other) }。
        [takes] 这步能吃掉一个{ WORD($other) }。
        [escapes-check] 这步能解将。
        [stops-mate] 这步能化解将杀的威胁。
        [saves] 这步能救你的{ WORD($other) }。
        [checks] 这步能将军。
        [threatens-mate] 这步威胁将杀。
        [threatens] 这步威胁吃{ WORD($other) }。
        [advances-pawn] 这步把兵向前推进。
        [develops] 这步出动了你的{ WORD($other) }。
       *[improves] 这步让你的{ WORD($other) }站得更好。
    }

## Hints in CuBar. "This" is the turn that is advised.

hint-turn = 提示：{ $advice }。
hint-again-places = 再点一次“提示”就会放上去。
hint-again-places-one = 再点一次“提示”就会放上去。
hint-must-draw = 你无子可放，只能摸子。
hint-must-pass = 你无子可放，棋袋也空了，只能停一手。
hint-goes-out = 这样就能出完棋子，获得胜利。
hint-only-pegs = 你能放的只有这些棋子。
hint-saved-colour = { WORD($colour) }
hint-saves = { $colours }可以留到以后再放。
hint-blocks-one = 只有一枚{ WORD($colour) }棋子的人就没处放了。
hint-blocks-pair = 只有两枚{ WORD($colour) }棋子的人就没处放了。
hint-sheds = 这样能出 { $count } 枚，你还剩 { $left } 枚。
hint-sheds-most = 这样能出 { $count } 枚，已经是最多的了，你还剩 { $left } 枚。

## CuBar's tracker, which counts pegs by colour. Each item of a list is used in that list alone, and can take its case.

tracker-needs-rack = 记子器要算上棋架里的棋子，所以只和棋架一起显示。
tracker-unseen = 还没见到：{ $pegs }。
tracker-unseen-colour = { $count } 枚{ WORD($colour) }
tracker-holds-nothing = { $name }没有棋子。
tracker-holds-any = { $name }每种颜色最多有 { $most } 枚。
tracker-holds = { $name }：{ $pegs }。
tracker-holds-none = 没有{ WORD($colour) }
tracker-holds-up-to = { WORD($colour) }最多 { $most } 枚
tracker-holds-exactly = { WORD($colour) } { $count } 枚
tracker-holds-between = { WORD($colour) } { $least } 到 { $most } 枚
tracker-free-draw = 第 { $turn } 回合：{ $name }摸了子，但说明不了什么，因为自定规则允许随时摸子。
tracker-no-place =
    { $action ->
        [pass] 第 { $turn } 回合：{ $name }停了一手，但说明不了什么，因为什么棋子都没处放。
       *[draw] 第 { $turn } 回合：{ $name }摸了子，但说明不了什么，因为什么棋子都没处放。
    }
tracker-held =
    { $action ->
        [pass] 第 { $turn } 回合：{ $name }停了一手，说明当时{ $limits }。
       *[draw] 第 { $turn } 回合：{ $name }摸了子，说明当时{ $limits }。
    }
tracker-held-none = 没有{ $colours }
tracker-held-at-most = { WORD($colour) }最多 { $most } 枚
tracker-held-at-most-each = { $colours }各最多 { $most } 枚
tracker-held-none-colour = { WORD($colour) }
tracker-held-each-colour = { WORD($colour) }
tracker-held-both = { $first }；{ $second }

## The list of moves

moves-no-turns = 还没有回合
moves-no-moves = 还没有着法
moves-reviewed-as = { $notation }，复盘评为 { $sign }
moves-comment = 评注…
moves-promote = 提升变着
moves-make-main-line = 设为主线
moves-delete = 从这里起删除
moves-promoted = 已提升变着。点“撤销”可以还原。
moves-made-main-line = 已设为主线。点“撤销”可以还原。
moves-deleted = 已删除从那里起的着法。点“撤销”可以还原。
moves-your-mark = 你的标记
moves-mark-brilliant = 标为妙着
moves-mark-good = 标为好棋
moves-mark-interesting = 标为有趣的着法
moves-mark-dubious = 标为疑问着
moves-mark-mistake = 标为错着
moves-mark-blunder = 标为败着

## The editor

editor-tab-set-up = 摆棋
editor-tab-solver = 解题器
editor-tab-puzzle = 棋题
editor-mend-first = 请先改正局面：
editor-redo = 重做
editor-analyse = 分析
editor-play = 下棋…
editor-title-choose-piece = 选一种棋子
editor-title-choose-colour = 选一种颜色
editor-title-place = 再点击棋盘
editor-title-erase = 点击即可拿掉
editor-title-solve = 求解局面
editor-title-compose = 编棋题
editor-copied-position = 已复制局面

## Setting a position up

editor-paint-piece = 摆放{ WORD($piece) }
editor-paint-peg = 摆放{ WORD($colour) }棋子
editor-no-en-passant = 不能吃过路兵
editor-en-passant-square = 吃过路兵的格子
editor-move-pegs = 移动棋子
editor-move = 移动
editor-erase-pegs = 擦除棋子
editor-erase = 擦除
editor-rearrange = 平移和镜像
editor-more = 更多
editor-game = 游戏
editor-start = 初始局面
editor-clear = 清空
editor-swap-colours = 互换颜色
editor-clear-cuchess = 清空棋盘
editor-swap-cuchess = 互换颜色和走棋方
editor-start-cubar = 初始局面：重新发子
editor-clear-cubar = 清空立方体和当前棋手的棋架
editor-swap-cubar = 每种颜色依次换成下一种
editor-shift-left = 左移一列
editor-shift-up = 上移一行
editor-shift-down = 下移一行
editor-shift-right = 右移一列
editor-roll = 平移一面
editor-mirror = 镜像
editor-roll-name = 把局面转到下一个面
editor-mirror-name = 左右镜像
editor-white-to-move = 白方先走
editor-whose-turn = 轮到谁？
editor-black-to-move = 黑方先走
editor-fifty-count = 五十回合计数
editor-fifty-count-name = 五十回合规则已计的半回合数
editor-move-number-name = 回合数
editor-position-text = 局面文本
editor-house-rules = 自定规则
editor-rule-fifty-moves = 国际象棋的五十回合规则
editor-rule-draw-freely = 有子可放时也可以摸子
editor-rule-any-colour = 四枚上限不分颜色
editor-players = { $count } 人
editor-seat = 座位 { $seat }
editor-seat-to-move = 轮到座位 { $seat }
editor-add-to-rack = 给座位 { $seat } 加一枚{ WORD($colour) }
editor-count-in-rack = 座位 { $seat } 的{ WORD($colour) }棋子数
editor-rack-help = 点击给棋架加一枚，右键点击减一枚
editor-text-error = 局面文本：{ $reason }
editor-help-paint-piece = 点击或划过格子来摆放{ WORD($piece) }。再点一次就拿掉
editor-help-paint-peg = 点击或划过孔来摆放{ WORD($colour) }棋子。再点一次就拿掉
editor-help-held = 把它放到别的格子。拖出棋盘就拿掉
editor-help-cubar = 从托盘里选，或拖动棋子。右键点击可以拿掉
editor-help-cuchess = 从托盘里选，或拖动棋子。右键点击可以拿掉
editor-help-erase = 点击或划过棋子，把它们拿掉
editor-over-checkmate = 这个局面已经结束：将杀
editor-over-stalemate = 这个局面已经结束：逼和
editor-over-material = 这个局面已经结束：双方子力都不足以将杀
editor-over-fifty-moves = 这个局面已经结束：五十回合已满
editor-over-out = 这个局面已经结束：有一个棋架空了
editor-over-blocked = 这个局面已经结束：棋袋空了，谁都无子可放

## Making a puzzle

editor-cannot-save = 无法保存棋题：{ $reason }
editor-saved = 已存为《{ $title }》的第 { $number } 题。要发送，请用“棋题”页的“题集”
editor-will-replace = 它会替换题集里的第 { $number } 题。
editor-open-in-puzzles = 在“棋题”中打开
editor-save-puzzle = 保存棋题
editor-save-question = 保存这道棋题？
editor-checking = 解题器正在检查…
editor-save-anyway = 仍然保存
editor-replace = 替换
editor-save-unchecked = 不检查就保存
editor-keep-both = 两个都保留
editor-goal-go-out = 出完
editor-goal-turn = 作者的放法
editor-goal-line = 着法
editor-goal-line-name = 作者的着法
editor-moves = 着法
editor-take-back = 退一步
editor-number-of-moves = 步数
editor-puzzle-title = 标题
editor-puzzle-author = 作者
editor-puzzle-note = 给解题人的话
editor-book = 题集
editor-book-title = 题集名称
editor-new-book = 新题集
editor-choose-book = 选择题集
editor-goal-saved = { $task }：已存入《{ $book }》
editor-goal-unsaved = 目标：{ $task }。存入《{ $book }》前会先检查
editor-help-line = 在棋盘上走出双方的着法，或直接输入
editor-help-turn = 选一种颜色，在立方体上放出这个回合，或直接输入
editor-flaw-dual = 有复着：{ $line } 之后，{ WORD($side) }可以走 { $choices }
editor-flaw-second-way = 有第二个解：{ $verdict }
editor-flaw-unproved = 未能证明：{ $verdict }
editor-flaw-no-way = 无解：{ $verdict }
editor-flaw-no-solution =
    { $kind ->
        [helpmate] 无解：没有 { $moves } 步协助杀
        [selfmate] 无解：没有 { $moves } 步自将杀
       *[mate] 无解：没有 { $moves } 步杀
    }
editor-flaw-short-line = 有更短的解：{ $moves } 步协助杀，走法是 { $line }
editor-flaw-short =
    { $kind ->
        [helpmate] 有更短的解：{ $moves } 步协助杀，先走 { $keys }
        [selfmate] 有更短的解：{ $moves } 步自将杀，先走 { $keys }
       *[mate] 有更短的解：{ $moves } 步杀，先走 { $keys }
    }
editor-flaw-two-lines = 不止一个解，例如 { $first } 和 { $second }
editor-flaw-two-keys = 不止一个解：第一步可以是 { $keys }

## Sending one problem

problem-paste-error = 粘贴的棋题：{ $reason }
problem-send = 发送
problem-send-name = 发送这道棋题
problem-copy = 复制为文本
problem-save-alone = 单独保存…
problem-save-alone-title = 单独保存这道棋题
problem-file-kind = 题集
problem-copied = 已复制局面和目标。粘贴到 Culica 里就能解题

## Books

book-title-own = 我的棋题
book-title-pasted = 粘贴的棋题
book-title-new = 新题集
book-title-untitled = 一道棋题
book-title-received = 收到的棋题
book-title-by = { $author }的棋题
book-too-many = 超过了每本题集 10,000 题的上限
book-place = 第 { $number } 题
book-place-titled = 第 { $number } 题“{ $title }”

## The solver

solver-make-puzzle =
    { $kind ->
        [helpmate] 编成棋题：{ $moves } 步协助杀
        [selfmate] 编成棋题：{ $moves } 步自将杀
       *[mate] 编成棋题：{ $moves } 步杀
    }
solver-memory = 解题器最多占用 { $megabytes } MB 内存。
solver-mate = 将杀
solver-helpmate = 协助杀
solver-selfmate = 自将杀
solver-mate-meaning = 不管对方怎么防守，先走的一方都能将杀。
solver-helpmate-meaning = 双方合作，让先走的一方被将杀。
solver-selfmate-meaning = 先走的一方要让自己被将杀，逼得对方不杀不行。
solver-within = 最多
solver-solve = 求解
solver-fewer = 少一步
solver-more = 多一步
solver-length = 将杀步数
solver-progress =
    { $kind ->
        [helpmate] { $moves } 步协助杀：第 { $done }/{ $total } 着
        [selfmate] { $moves } 步自将杀：第 { $done }/{ $total } 着
       *[mate] { $moves } 步杀：第 { $done }/{ $total } 着
    }
solver-solving = 正在求解…
solver-progress-pieces = 已检查棋子：{ $done }/{ $total }
solver-go-back = 点击棋盘返回
solver-stopped = 解题器已停止
solver-working = 解题器正在计算
solver-help-cuchess = “求解”会找出所有的解，并检查棋题是否成立。也可以在棋盘上试走一步
solver-help-cubar = 算一算当前棋手能否出完，最多能出几枚

## The solver's report on a mate

solver-removable-piece = 拿掉{ WORD($side) }在 { $square } 的{ WORD($piece) }也没有影响。
solver-listed-piece = { WORD($side) }在 { $square } 的{ WORD($piece) }
solver-removable-pieces = 拿掉其中任何一个都没有影响：{ $pieces }。
solver-dual = { $line } 之后，{ WORD($side) }可以走 { $choices }。
solver-none =
    { $kind ->
        [helpmate] { WORD($side) }在 { $moves } 步内没有协助杀
        [selfmate] { WORD($side) }在 { $moves } 步内没有自将杀
       *[mate] { WORD($side) }在 { $moves } 步内无法将杀
    }
solver-tried-fails =
    { $kind ->
        [helpmate] 不成 { $moves } 步协助杀：{ $reason }
        [selfmate] 不成 { $moves } 步自将杀：{ $reason }
       *[mate] 不成 { $moves } 步杀：{ $reason }
    }
solver-tried-helps = 这样可行：{ $line }
solver-tried-selfmates = { $played } 形成 { $moves } 步自将杀
solver-tried-mates = { $played } 形成 { $moves } 步杀
solver-short-solution =
    { $kind ->
        [helpmate] 作为 { $moves } 步协助杀，它有更短的解。
        [selfmate] 作为 { $moves } 步自将杀，它有更短的解。
       *[mate] 作为 { $moves } 步杀，它有更短的解。
    }
solver-set-play = 预设着法：假如轮到{ WORD($side) }走
solver-sound-helpmate = { $moves } 步协助杀，只有一个解。棋题成立
solver-sound = { $kind ->
        [helpmate] { $moves } 步协助杀
        [selfmate] { $moves } 步自将杀
       *[mate] { $moves } 步杀
    }，只有一个关键着：{ $keys }。棋题成立
solver-has-dual = { $kind ->
        [helpmate] { $moves } 步协助杀
        [selfmate] { $moves } 步自将杀
       *[mate] { $moves } 步杀
    }，只有一个关键着：{ $keys }。但有复着：后面不止一种走法
solver-cooked-at-least = { $moves } 步协助杀，但是多解：至少有 { $count } 个解
solver-cooked-helpmate = { $moves } 步协助杀，但是多解：有 { $count } 个解
solver-cooked = { $kind ->
        [helpmate] { $moves } 步协助杀
        [selfmate] { $moves } 步自将杀
       *[mate] { $moves } 步杀
    }，但是多解：第一步本该只有一种走法，这里却有 { $count } 种：{ $keys }
solver-zugzwang = 迫移：关键着没有任何威胁，但{ WORD($side) }不得不走。
solver-threat = 关键着威胁走 { $threats }。
solver-long-threat =
    { $kind ->
        [helpmate] 关键着威胁走 { $threats }，形成 { $moves } 步协助杀。
        [selfmate] 关键着威胁走 { $threats }，形成 { $moves } 步自将杀。
       *[mate] 关键着威胁走 { $threats }，形成 { $moves } 步杀。
    }
solver-defence-mates = { $played } 完成将杀
solver-defence = 若 { $played }，则 { $replies }
solver-long-defence = 若 { $played }，则 { $replies }，{ $moves } 步杀
solver-try-stalemates = { $played } 是逼和
solver-try-wrong-king = { $played } 将杀了不该杀的王
solver-try-too-slow = { $played } 来不及将杀
solver-try-fails = { $played } 会被 { $reply } 化解
solver-tries = 差一点成功的试着
solver-solution = 解法
solver-solutions = 解法
solver-duals = 复着
solver-key = 关键着
solver-short-mates = 更短的杀法
solver-key-checks = 关键着是将军。
solver-none-removable = 每个棋子都有用。

## The solver's report on a rack

solver-place = 把{ $pegs }。
solver-rack-many-ways = 有多种出完的方法，例如{ $pegs }
solver-rack-one-way = 只有一种出完的方法：{ $pegs }
solver-rack-some-way = 可以出完，也许还有别的方法：{ $pegs }
solver-rack-stuck = 棋架上的棋子都没处放
solver-rack-no-way = 无法出完；{ $held } 枚棋子最多能出 { $shed } 枚：{ $pegs }
solver-rack-unproved = 搜索提前结束，没找到出完的方法；{ $held } 枚棋子至少能出 { $shed } 枚：{ $pegs }
solver-shed = 出了 { $count } 枚
solver-way-out = 出完的方法
solver-second-way-out = 第二种出完的方法

## Solving a CuChess puzzle

attempt-right = 对了。
attempt-hint-piece = 提示：走 { $square } 的{ WORD($piece) }
attempt-hint-move = 提示：走 { $hint }
attempt-mate = { WORD($side) }先走，{ $moves } 步杀
attempt-helpmate-last = 现在替{ WORD($mover) }走一步，将杀{ WORD($side) }
attempt-helpmate = 双方都由你来走。替{ WORD($mover) }走棋，让{ WORD($side) }在 { $moves } 步内被将杀
attempt-selfmate = { WORD($side) }先走，迫使{ WORD($opponent) }在 { $moves } 步内将杀{ WORD($side) }
attempt-line = { WORD($side) }先走：找出作者的着法
attempt-solution = 答案是 { $line }
attempt-not-authors = 作者的着法不是 { $played }
attempt-need-not-mate = { $played } 不对：{ WORD($side) }可以不将杀，改走 { $answer }
attempt-no-selfmate-left = { $played } 不对：{ WORD($side) }会走 { $answer }，就没有 { $moves } 步自将杀了
attempt-no-mate = { $played } 不对：这不是将杀，{ WORD($side) }还能走 { $answer }
attempt-no-mate-left = { $played } 不对：{ WORD($side) }会走 { $answer }，就没有 { $moves } 步杀了
attempt-stalemate = { $played } 不对：这是逼和
attempt-wrong-king = { $played } 不对：将杀了不该杀的王
attempt-too-slow = { $played } 不对：这样就来不及将杀了
attempt-looking = 正在找提示…
attempt-checkmate = 将杀。
attempt-forced-checkmate = 将杀，正是你逼出来的。
attempt-authors-line = 这正是作者的着法。

## Analysis

analysis-depth = 深度 { $depth }
analysis-line = 变着 { $number }：{ $score } { $moves }
analysis-evaluation = 白方评分：{ $score }
analysis-engine = 引擎
analysis-show-lines = 显示变着
analysis-reply = 对方的应着
analysis-better = 更好的着法
analysis-save-game = 保存对局
analysis-file-kind = Culica 对局
analysis-export-pgn = 导出 PGN
analysis-export-pdf = 导出对局以便打印
analysis-copied-pgn = 已将对局复制为 PGN

## Solved endings

ending-solving-one-of = 正在求解第 { $number }/{ $count } 个残局…
ending-move = { $played }：{ $verdict }
ending-solve = 求解此残局
ending-solving = 正在求解残局…
ending-only-once = 只需算一次，之后这里的每步棋都有确切的结果。
ending-mates = { WORD($side) } { $moves } 步杀
ending-mate-too-late = { WORD($side) }的 { $moves } 步杀来不及了。
ending-move-wins = { $moves } 步胜
ending-move-loses = { $moves } 步负
ending-move-too-late = { $moves } 步杀，来不及
ending-move-mates = 将杀
ending-move-draws = 和棋
ending-move-lasts = 撑满五十回合
ending-draw = 双方走对就是和棋
ending-fifty-move-draw = 五十回合和棋
ending-may-be-late = 可能会先因五十回合规则成和。

## A review's controls

review-focus-mine = 我的失误（{ $count }）
review-focus-named = { $name }（{ $count }）
review-focus-all = 全部（{ $count }）
review-reviewing = 正在复盘…
review-accuracy = 准确率
review-refine = 细算
review-refine-name = 完成更深入的复盘
review-no-mistakes = 没有失误
review-mistakes-title = 失误
review-first-mistake = 第一处失误
review-next-mistake = 下一处失误
review-previous-mistake = 上一处失误
review-try-again = 再试一次
review-try-again-name = 从这里再试一次
review-refining = 正在细算… { $percent }%
review-seat-figures = { $name }：准确率 { $percent }%；{ $tally }
review-seat-tally = { $name }：{ $tally }
review-graph-point = 第 { $number } 回合，{ $played }：白方胜算 { $percent }%
review-accuracy-caption = 准确率
review-graph = 白方胜算曲线

## A second try at a mistake

review-retry-prompt = 替{ $name }找一步更好的棋
review-retry-sound-move = 对，{ $played } 没问题
review-retry-title = 再试一次
review-retry-looking = 电脑正在看…
review-retry-found = 找得好
review-retry-sound-turn = 对，这样放没问题
review-retry-wrong = 不是这步
review-retry-better-turn = 还有更好的放法。

## A review's sentences

## A child may read these. $reader is "mover" where the reader made the mistake, and $side is the side that made it.

review-turning-move-label = 转折点：{ $played }
review-turning-turn-label = 转折点：第 { $number } 回合
review-better-pegs = 这样放，每 100 局大约能多赢 { $wins } 局：{ $pegs }。
review-count-blunders = { $count } 步败着
review-count-mistakes = { $count } 步错着
review-count-inaccuracies = { $count } 步缓着
review-count-list = { $first }，{ $second }
review-count-none = 没有失误
review-side-accuracy = { WORD($side) }的准确率是 { $percent }%。
review-seat-accuracy = 座位 { $seat } 的准确率是 { $percent }%。
review-turning-move = 转折点是 { $played }。
review-turning-turn = 转折点是第 { $number } 回合。
review-too-little = 只换回一个{ WORD($piece) }，太亏了。
review-inaccuracy = { $played } 是缓着
review-mistake = { $played } 是错着
review-blunder = { $played } 是败着
review-headline-inaccuracy = 这是缓着
review-headline-mistake = 这是错着
review-headline-blunder = 这是败着
review-mates-round-edge = { WORD($attacker) }绕过棱，将杀{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }的王：{ $reply }。
review-mates = { WORD($attacker) }将杀{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }的王：{ $reply }。
review-takes-and-mates = { WORD($attacker) }吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }的{ WORD($victim) }，同时将杀：{ $reply }。
review-forces-mate = { WORD($opponent) }现在有 { $moves } 步杀，第一步是 { $reply }。
review-takes-and-forces-mate = { WORD($attacker) }走 { $reply } 吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }的{ WORD($victim) }，{ WORD($opponent) }形成 { $moves } 步杀。
review-takes-round-edge = { WORD($attacker) }绕过棱，吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }。
review-takes = { WORD($attacker) }吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }。
review-fork = 对方走 { $reply } 捉双，能吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }。
review-skewer = 对方走 { $reply } 串击，能吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }。
review-pin = 对方走 { $reply }，利用牵制吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }。
review-discovery = 对方走 { $reply } 闪击，能吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }。
review-traps = 对方走 { $reply }，困住{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }。
review-removes-defender = 对方走 { $reply }，让{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }失去保护，再把它吃掉。
review-wins-piece = { WORD($opponent) }走 { $reply }，随后能吃掉{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }在 { $square } 的{ WORD($victim) }。
review-promotes = { WORD($opponent) }的兵在 { $square } 升变。
review-promotes-later = { WORD($opponent) }走 { $reply }，随后兵能在 { $square } 升变。
review-stalemates = 这是逼和：{ WORD($opponent) }无棋可走，只能算和棋。
review-misses-mate = 这步错过了 { $moves } 步杀。
review-misses-piece = 这步错过了得{ WORD($victim) }的机会。
review-attacks =
    { $reader ->
        [mover] 对方走 { $reply }，攻击你的{ WORD($target) }，你的胜算从 { $before }% 降到 { $after }%。
       *[anyone] 对方走 { $reply }，攻击{ WORD($side) }的{ WORD($target) }，{ WORD($side) }的胜算从 { $before }% 降到 { $after }%。
    }
review-positional = 暂时不会丢子，但 { $reply } 之后，{ $reader ->
        [mover] 你
       *[anyone] { WORD($side) }
    }的胜算从 { $before }% 降到 { $after }%。
review-better = 更好的是 { $better }。
review-better-mates = 更好的是 { $better }，能形成 { $moves } 步杀。
review-better-wins = 更好的是 { $better }，能赢得一个{ WORD($victim) }。
review-better-promotes = 更好的是 { $better }，能让兵升变。
review-missed-way-out = 本来可以全部出完获胜：{ $pegs }。
review-strands = 这样棋架上的{ WORD($colour) }就没处放了。
review-opens = 这样别人的单枚{ WORD($colour) }棋子就有地方放了。
review-too-few = 本来还能再放 { $more } 枚。
review-way-out-title = 错过了出完的机会
review-better-turn-title = 有更好的放法
review-draws = 这步让对局成了和棋。
review-misses-checkmate = 这步错过了将杀。
review-misses-promotion = 这步错过了升变的机会。
review-one-too-few = 本来还能再放一枚。
review-too-many = 这样用掉了值得留到以后的棋子。
review-worse-cube = 这样剩下的棋子就更难放了。

## Themes of puzzles: a name, and one sentence that explains it

theme-fork = 捉双
theme-fork-meaning = 一个棋子同时攻击两个，对方只能救一个。
theme-skewer = 串击
theme-skewer-meaning = 受攻击的棋子只好让开，它后面的棋子就被吃掉。
theme-pin = 牵制
theme-pin-meaning = 一个棋子挡在王或更重要的棋子前面，不能走动，也不能保护别的棋子。
theme-discovery = 闪击
theme-discovery-meaning = 一个棋子闪开，让另一个棋子将军或攻击。
theme-trapped-piece = 困子
theme-trapped-piece-meaning = 受攻击的棋子没有安全的格子可去。
theme-deflection = 引离
theme-deflection-meaning = 迫使防守的棋子离开它保护的棋子。
theme-removing-defender = 消除保护
theme-removing-defender-meaning = 先吃掉防守的棋子，再吃它保护的棋子。
theme-in-between = 过渡着
theme-in-between-meaning = 不急着吃子，先走一步更紧迫、对方必须应对的棋。
theme-mate-threat = 叫杀
theme-mate-threat-meaning = 威胁将杀，对方要解杀就得丢子。
theme-hanging-piece = 无根子
theme-hanging-piece-meaning = 没有保护的棋子可以直接吃掉。
theme-good-trade = 以小换大
theme-good-trade-meaning = 用价值低的棋子，吃掉有保护的高价值棋子。
theme-promotion = 升变
theme-promotion-meaning = 解题过程中有兵升变。
theme-sacrifice = 弃子
theme-sacrifice-meaning = 解题过程中要舍弃一个棋子。
theme-check-series = 连将
theme-check-series-meaning = 连续将军两次或更多，不给对方喘息的机会。
theme-stop-mate = 解杀
theme-stop-mate-meaning = 对方威胁将杀，只有一步棋能不受损失地化解。
theme-out-of-check = 解将
theme-out-of-check-meaning = 解将的办法里只有一种是安全的。
theme-safe-square = 安全格
theme-safe-square-meaning = 受攻击的棋子只有一个好去处。
theme-block = 阻挡
theme-block-meaning = 用一个棋子挡住攻击的线路。
theme-counterattack = 反击
theme-counterattack-meaning = 用将军、吃子或更大的威胁来回应威胁。
theme-far-side-fork = 相对面捉双
theme-far-side-fork-meaning = 一个棋子同时攻击两个，它们在相对的面上，无法同时看到。
theme-two-face-fork = 跨面捉双
theme-two-face-fork-meaning = 一个棋子同时攻击不同面上的两个棋子。
theme-bent-line = 拐弯牵制或串击
theme-bent-line-meaning = 牵制或串击的线路绕过一条棱。
theme-face-rule = 困在一个面上
theme-face-rule-meaning = 王本来能逃走，可被将军时不能离开所在的面。
theme-hidden-threat = 绕棱威胁
theme-hidden-threat-meaning = 威胁来自另一个面，很容易看漏。
theme-knight-leap = 跳马过棱
theme-knight-leap-meaning = 马跳到另一个面吃子或将杀。
theme-bent-diagonal = 拐弯斜线
theme-bent-diagonal-meaning = 象或后沿着绕过棱的斜线吃子或将杀。
theme-base = 绕过底面
theme-base-meaning = 制胜的吃子或将军发生在长面和底面之间。
theme-edge = 绕棱
theme-edge-meaning = 制胜的吃子或将杀来自另一个面。
theme-quiet-key = 静着
theme-quiet-key-meaning = 第一步不将军、不吃子，也不升变。
theme-endgame = 残局
theme-endgame-meaning = 除了王和兵，最多只剩四个棋子。
theme-gap = 填空
theme-gap-meaning = 用一枚棋子填上两枚之间的空位。
theme-cross = 两排交叉
theme-cross-meaning = 一枚新棋子同时在两排里。
theme-contest = 抢孔
theme-contest-meaning = 两种颜色都想要同一个孔。
theme-limit = 四枚上限
theme-limit-meaning = 有个孔看着能放，却会超过四枚。
theme-edges = 每排都绕棱
theme-edges-meaning = 每一排都绕过一条棱。
theme-mate = { $moves } 步杀
theme-helpmate = { $moves } 步协助杀
theme-selfmate = { $moves } 步自将杀
theme-go-out = 出完
theme-line = 作者的着法

## Collections of puzzles

puzzle-collection-cuchess = CuChess 棋题
puzzle-collection-cubar = CuBar 棋题
puzzle-rating-note = 棋题的等级分由模型估算，依据是哪些级别的电脑能解出它。你的等级分随每题第一次的结果升降。
puzzle-status-new = 未做
puzzle-status-missed = 做错
puzzle-status-solved = 已解

## Solving a puzzle: the task and the status line

puzzle-task-win = 帮{ WORD($side) }得子
puzzle-task-defend = 找出{ WORD($side) }唯一的防守办法
puzzle-task-improve = 替{ WORD($side) }找一步更好的棋
puzzle-solved = 解出来了！
puzzle-will-come-back = 这题用了提示或不是一次做对的，以后还会出现。
puzzle-no-solution = 解题器找不到这道题的解
puzzle-wait-for-reply = 请等对方走棋
puzzle-is-over = 这道题已经结束
puzzle-solution-coming = 答案是…
puzzle-also-wins = 这样也能赢，再找找最好的
puzzle-wrong-stalemate = { $played } 不对：这是逼和
puzzle-wrong-mate = { $played } 不对：{ WORD($side) }走 { $reply } 就将杀了
puzzle-wrong-mate-in = { $played } 不对：{ WORD($side) }会走 { $reply }，形成 { $moves } 步杀
puzzle-wrong-defence = { $played } 不对：{ WORD($side) }走 { $reply } 就占优了
puzzle-wrong-win = { $played } 不对：{ WORD($side) }会走 { $reply }。还有更好的走法
puzzle-prompt-next = 现在找出{ WORD($side) }的下一步
puzzle-wins-piece = 这样能赢得一个{ WORD($piece) }。
puzzle-prompt-win-most = 找出收获最大的一步
puzzle-prompt-win = 只有一步棋能做到
puzzle-prompt-defend = 对方有威胁，只有一步棋守得住
puzzle-prompt-improve = 只要是没有漏洞的棋就行
puzzle-wins-material = 这样能得子。
puzzle-only-defence = 这是唯一的防守办法。
puzzle-better = 这样更好。

## Solving a CuBar puzzle. A child reads these

puzzle-pegs-left = 这样放符合规则，但棋架上还剩 { $pegs }
puzzle-still-to-place = 还要放：{ $pegs }。点击新放的棋子可以拿回
puzzle-solution-turn = 答案是把{ $pegs }
puzzle-hint-turn = 提示：{ $advice }
puzzle-click-last-slot = 点击能让你的{ WORD($colour) }棋子连成一排的孔
puzzle-click-slot = 点击一个孔，放{ WORD($colour) }棋子
puzzle-hint-slot = 提示：{ $slot } 要放一枚{ WORD($colour) }棋子
puzzle-needs-pegs = 这道题要求放棋子
puzzle-rack-empty = 棋架空了。
puzzle-authors-turn = 这正是作者的放法。
puzzle-not-authors-turn = 这样放符合规则，但不是作者的放法
puzzle-looking-for-hint = 正在找提示…
puzzle-choose-colour = 选一种颜色再点击孔，或拖动棋子
puzzle-row-needs-three = 一排要有三枚。接着放，或点击新放的棋子拿回
puzzle-last-peg-in-no-row = 放在那里连不成一排。点击别的孔
puzzle-makes-a-turn = 可以结束回合了，也可以接着放

## A player's own mistakes, as puzzles

mistakes-note-move = 对手是{ $opponent }，第 { $number } 回合。你走了 { $played }。
mistakes-note-turn = 对手是{ $opponent }，第 { $number } 回合。你在这里错过了出完的机会。
mistakes-same-move = { $played } 不对：你在对局里走的就是这步
mistakes-puzzle-title = 来自你的对局
mistakes-last-for-today = 今天的错题都做完了
mistakes-tile = 我的错题
mistakes-none-yet = 复盘后才有
mistakes-none-today = 今天没有
mistakes-how-to-get = 复盘一局你下的棋，里面的失误就会变成这里的棋题
mistakes-to-retry = { $count } 题来自对局
mistakes-next-due = 下一道错题会在 { $day }再出现

## The tiles for the ways to train. A short title and a caption have room for some 16 letters

run-tile-best = 最好成绩：{ $best }
theme-tile-weakest = 最弱：{ $theme }
puzzle-tile-name = { $title }：{ $caption }
puzzle-tile-stop = 点击退出
puzzle-daily = 每日一题
puzzle-daily-new = 今日新题
puzzle-daily-missed = 再试一次
puzzle-daily-solved = ✓ 已解
run-tile = 三分钟挑战
run-tile-invitation = 和时间赛跑
theme-results = 各主题成绩
theme-tile-invitation = 选一个来练

## The Puzzles screen

puzzle-book-more-faults = 面板里还列出了另外 { $count } 处。
puzzle-book-rest-open = 题集的其余部分已打开。
puzzle-book-empty = 这本题集里没有棋题。去“编辑器”编一道吧
puzzle-headline-solved = 真棒！
puzzle-headline-solved-late = 解出来了，但不是一次做对
puzzle-headline-solved-hinted = 借助提示解出来了
puzzle-headline-wrong = 不对
puzzle-headline-solution = 答案
puzzle-headline-last-peg = 放下最后一枚棋子
puzzle-headline-all-pegs = 放完所有棋子
puzzle-you-play = 你是{ WORD($side) }
puzzle-you-have-pegs =
    { $count ->
        [1] 你有一枚棋子
       *[other] 你有 { $count } 枚棋子
    }
puzzle-number = 第 { $number } 题
puzzle-by = 作者：{ $author }
puzzle-rated-about = 等级分约 { $rating }
puzzle-you-play-both = 双方都由你来走
puzzle-missed-before = 这题你以前做错过
puzzle-how-to-look = 解题思路
puzzle-advice-cubar = 把同色棋子三四枚连成一排。一排可以绕过棱。
puzzle-advice-defend = 先找出威胁，看它来自哪个面，再把每种应法都试一试。
puzzle-advice-attack = 试试每一种将军、吃子和威胁，每条棱的另一边都要看。
puzzle-look-check = 将军
puzzle-look-capture = 吃子
puzzle-look-threat = 威胁
puzzle-hint-cost = 用提示算做错，等级分会下降。
puzzle-analyse = 分析
puzzle-next = 下一题
puzzle-show-solution = 答案
puzzle-try-again = 再试一次
puzzle-skip = 跳过
puzzle-lift-all = 全部拿回
puzzle-end-turn = 结束回合
puzzle-no-other = 这里没有别的棋题了。换一个题库或主题吧
puzzle-position-copied = 已复制局面
puzzle-rating-value = 解题等级分 { $rating }
puzzle-tally = 已解 { $solved }/{ $count }
puzzle-tally-streak = 已解 { $solved }/{ $count } · 连对 { $streak } 题
puzzle-tally-missed = 已解 { $solved }/{ $count } · { $missed } 题待重做
puzzle-recent-results = 最近 { $tried } 题做对 { $right } 题
puzzle-rating-label = 等级分

## The three-minute run

run-rule = 错三题，挑战就结束。
run-rule-and-best = 错三题，挑战就结束。你的最好成绩是 { $best } 题。
run-solved = 已解 { $solved } 题
run-misses = 做错 { $missed }/{ $most }
run-stop = 停止挑战
run-again = 再次挑战
run-restart = 重新开始
run-new-best = 这是你目前最好的成绩！
run-none-solved = 前几题慢慢来，再试一次吧
run-best-is = 你的最好成绩是 { $best } 题
run-time-is-up = 时间到：解出 { $solved } 题
run-three-misses = 错了三题：解出 { $solved } 题

## Results by theme

theme-practise-weakest = 练最弱的主题：{ $theme }
theme-practise-named = 练习{ $theme }
theme-to-try = { $count } 题待做
theme-score = 做对 { $right }/{ $tried }
theme-practise = 练习
theme-results-note = 每个横条表示你一次就做对的题数。最弱的主题排在最上面。

## The list of puzzles

puzzle-rating-band = { $least } 到 { $most }
puzzle-row-new = 第 { $number } 题，未做：{ $title }
puzzle-row-missed = 第 { $number } 题，做错：{ $title }
puzzle-row-solved = 第 { $number } 题，已解：{ $title }
puzzle-list-title = 全部棋题
puzzle-list-empty = 没有符合条件的棋题。
puzzle-filter-theme = 主题
puzzle-any-theme = 不限主题
puzzle-filter-rating = 等级分
puzzle-any-rating = 不限等级分
puzzle-filter-result = 结果
puzzle-any-result = 不限结果

## Puzzle books

puzzle-collection = 题库
puzzle-list-name = 列出全部棋题
worksheet-title = 打印练习纸
puzzle-book-open = 打开题集…
puzzle-book-open-title = 打开题集
puzzle-book-files = 题集
puzzle-book-save = 保存此题集的副本…
puzzle-book-save-title = 保存题集副本
puzzle-book-remove = 移除此题集…
puzzle-book-remove-title = 移除这本题集？
puzzle-book-remove-yes = 移除
puzzle-book-keep = 保留
puzzle-make = 编棋题
puzzle-edit = 编辑此题
puzzle-delete = 删除此题…
puzzle-delete-title = 删除这道棋题？
puzzle-keep = 保留
puzzle-delete-warning = 它会从《{ $book }》中永久删除。
puzzle-book-remove-warning = 《{ $book }》会从列表中移除，文件会另外保留。
puzzle-book-kept = 题集已保留为 { $path }

## The worksheet's dialog

worksheet-title-field = 标题
worksheet-source = 棋题来源
worksheet-theme = 主题
worksheet-search = 搜索
worksheet-search-name = 搜索棋题
worksheet-none-fits = 没有符合条件的棋题。
worksheet-untick-all = 全不选
worksheet-none-ticked = 请勾选要打印的棋题。
worksheet-save-pdf = 保存为 PDF…
worksheet-save-web-page = 保存为网页…
worksheet-web-pages = 网页
worksheet-save-title = 保存练习纸
worksheet-making = 正在生成练习纸…
worksheet-ticked = 勾选的棋题
worksheet-tick-all = 全选 { $count } 题
worksheet-summary = { $puzzles } 道题，共 { $pages } 页，答案在另一个文件里。
worksheet-saved = 已保存 { $path }
worksheet-saved-first = 已保存 { $path }。答案随后保存
worksheet-saved-both = 已保存 { $path }，答案在同一位置，名为 { $solutions }。
worksheet-solutions-renamed = 答案通常用的文件名已被另一个文件占用，那个文件没有改动。
worksheet-unsolved = 有 { $count } 道题没找到答案。
worksheet-page-not-written = 无法写入 { $path }：{ $cause }
worksheet-not-written = { $path }：未写入：{ $cause }

## A worksheet and its solutions, on paper or as a web page

worksheet-caption-go-out = 用 { $pegs }，一回合出完
worksheet-caption-turn = 用 { $pegs }，找出作者的放法
worksheet-heading = 第 { $number } 题：{ $goal }
worksheet-credit = { $title }，作者：{ $author }
worksheet-rated-about = 等级分约 { $rating }
worksheet-solution-label = 第 { $number } 题：
worksheet-solutions = 答案
worksheet-solutions-of = 答案：{ $title }
worksheet-number-in-app = （应用中的第 { $number } 题）
worksheet-no-solution = 这道题无解。
worksheet-too-deep = 在限定时间内没找到答案。“编辑器”里的解题器可以算得更久。
worksheet-notes = 附注
worksheet-name = 姓名
worksheet-answer = 答案
worksheet-rack = 你的棋架
worksheet-text-in-notes = 全文见末尾的附注。

## Printed games, and all printed pages

print-untitled-game = 一局 { $game }
print-round = 第 { $round } 轮
print-annotator = 评注：{ $name }
print-start = 初始局面，{ $name }先走
print-review = 复盘：{ $verdict }
print-after = { $played } 之后
print-variation-after = 变着，{ $played } 之后
print-rack-size = { $name }有 { $count } 枚棋子。
print-unfinished = 对局未下完。
print-too-much-text = 要打印的文字太多，上限是 5 MB
print-no-font = 已安装的字体都无法打印这种语言；请安装合适的字体（如 Noto Sans），或换一种语言
print-joined-edges = 黑圆点里数字相同的棱是连在一起的。
print-red-peg = 红色棋子
print-yellow-peg = 黄色棋子
print-green-peg = 绿色棋子
print-blue-peg = 蓝色棋子

## The list of lessons

learn-title = 学习
learn-rules = 规则
learn-rules-tooltip = 全部规则，附有可以试走的棋图
explorer-title = 探索
explorer-tooltip = 把任意棋子放到任意格子，看看它能走到哪里
learn-course-again = 再学一遍
learn-reset = 重置进度…
learn-stars-earned = ★ { $earned }/{ $all }
learn-course-start = 开始：{ $lesson }
learn-course-continue = 继续：{ $lesson }
learn-course-shortcut = { $course }：只学不同之处
learn-course-progress = { $solved }/{ $total } 个练习
learn-course-card = 课程：{ $course }，共 { $total } 个练习，已完成 { $solved } 个
learn-lesson-card = { $lesson }：共 { $total } 个练习，已完成 { $solved } 个
drill-card-summary = 一分钟能答对几题？
drill-card-best = 最高：{ $score }
drill-card = 限时训练：最高分 { $score }
learn-reset-question = { $player }在 { $game } 里的星星和成绩都会被清除。
learn-reset-title = 重新开始？
learn-reset-agree = 重置
learn-reset-refuse = 保留

## On several pages

learn-back-to-lessons = ← 课程
learn-back-to-game = ← 回到对局
learn-back = ← 返回
learn-fold-net = 折起棋盘
learn-open-net = 展开棋盘
learn-end-turn = 结束回合
learn-draw = 摸子
learn-pass = 停一手
learn-stars = { $earned } 颗星，满分 { $most } 颗
learn-rival-pegs = 对手：{ $count } 枚
learn-bag = 棋袋：{ $count }
learn-rival-rack = 对手：{ $pegs }

## The rules reference

learn-rule-list = 规则
learn-rule-previous = 上一个
learn-rule-reset = 复原
learn-fold = 折起
learn-unfold = 展开
learn-ruling = 规则书之外，我们的补充规定
learn-seat = 座位 { $seat }
learn-practise = 去练习：{ $lesson }
learn-diagram-is-live = 这张棋图可以操作：点击棋子，看看它能怎么走。

## Beside the board of an exercise

exercise-well-done = 真棒！
exercise-solved = 完成了
exercise-stars-to-win = 可获得的星星
exercise-king-moves = 朝任意方向走一格
exercise-queen-moves = 直走或斜走
exercise-rook-moves = 沿直线走
exercise-bishop-moves = 沿斜线走
exercise-knight-moves = 跳“日”字
exercise-pawn-moves = 向前走，斜着吃
exercise-how-to-earn-stars = 想得三颗星，就重来一次，不出错，也不看答案。
exercise-try-again = 再试一次
exercise-show-me = 看答案
exercise-start-over = 重来
exercise-skip = 跳过
exercise-number = 练习 { $number }
exercise-number-with-stars = 练习 { $number }：{ $stars } 颗星
exercise-hint = 提示：{ $hint }
exercise-your-moves = 你的步数：{ $moves }
exercise-fewest-moves = 最少步数：{ $moves }
exercise-most-moves = 得三颗星：最多 { $moves } 步
exercise-next-lesson = 下一课：{ $lesson }
exercise-next-course = 下一门课程：{ $course }
exercise-play-game = 来一局 { $game }

## The headline of an exercise: a few words

exercise-headline-solved = 你做到了！
exercise-headline-wrong = 再试试吧
exercise-headline-fold = 把它折起来
exercise-headline-reach = 它能走到哪里？
exercise-headline-attacked = 哪些棋子受到攻击？
exercise-headline-collect = 收集星星
exercise-headline-mate = 将杀对方
exercise-headline-promote = 让兵升变
exercise-headline-hold = 守住和棋
exercise-headline-check = 将军
exercise-headline-draw = 走成和棋
exercise-headline-safe = 找一步安全的棋
exercise-headline-develop = 出动一个棋子
exercise-headline-free = 打开通路
exercise-headline-pegs = 能放多少放多少
exercise-headline-win = 赢下这一局
exercise-headline-deny = 不留空位
exercise-headline-stop = 拦住对手
exercise-headline-cover = 盖住星星
exercise-headline-turn = 轮到你了
exercise-headline-move = 该你走了

## The status line of an exercise

exercise-status-solved = 完成了。按回车继续。
exercise-status-thinking = 黑方正在思考…
exercise-status-reply = 现在对方走棋…
exercise-status-open = 拖动立体棋盘转一转，再点“展开棋盘”。
exercise-status-fold = 点“折起棋盘”。
exercise-status-type = 输入着法，再按回车。
exercise-status-move = 先点击一个白方棋子，再点击它要去的地方。
exercise-still-winning = 你仍是胜势。
exercise-no-peg-fits = 你无子可放。
exercise-choose-colour = 从棋架上选一种颜色，再点击孔。
exercise-end-turn = 放好了就结束回合。点击棋子可以拿回。
exercise-click-stars = 点击每颗星星，把棋子放上去。
exercise-click-slot = 点击一个孔，把棋子放上去。
exercise-finish-row = 放完这一排，或点击棋子拿回。
exercise-show-move = 从 { $from } 到 { $to }：{ $route }。
exercise-click-squares = 点击 { $squares }。
exercise-squares-left = 还要点击 { $count } 格。
exercise-mate-distance = 从这里起，走得最好的话 { $moves } 步就能将杀。
exercise-still-drawn = 现在仍是和棋。吃掉兵，或再坚持 { $moves } 步。
exercise-must-type = 这次请输入着法，再按回车。
exercise-piece-first = 先点击要走的白方棋子，再点击它要去的格子。
exercise-must-place = 有子可放就必须放。
exercise-wrong-square = 不是 { $square }。
exercise-dead-end = 从这里已经做不到了。请点“重来”。
exercise-no-move-left = 你没有棋可走了。请点“重来”。

## What is wrong with a try

exercise-unasked-mate = 将杀了！不过这个练习要做的是别的事。
exercise-stalemate = 这是逼和，只能算和棋。
exercise-no-mate = 这步没有将军，所以不会是将杀。
exercise-not-as-asked = 可以这样走，但不符合题目的要求。
exercise-not-best = 还有更好的棋。
exercise-no-check = 这步没有攻击到黑王。
exercise-no-draw = 这不是和棋：对局还要继续。
exercise-escapes-check = 是将军，但黑方能解将：{ $from } 到 { $to }。
exercise-black-takes = 黑方会吃掉你的{ WORD($victim) }：{ $from } 到 { $to }。
exercise-escapes-mate = 这样黑方就逃过去了：{ $from } 到 { $to }。
exercise-black-wins = 这样黑方就赢了：{ $from } 到 { $to }。
exercise-black-draws = 这样黑方就能守和：{ $from } 到 { $to }。
exercise-too-few-pegs = 你放了 { $placed } 枚，其实能放 { $most } 枚。
exercise-rival-can-place = 对手现在可以把{ $pegs }。
exercise-rival-can-win = 对手现在可以把{ $pegs }，然后获胜。
exercise-no-win = 这样赢不了：你还剩 { $pegs }。
exercise-fifty-moves = 五十回合已满，成了和棋。请点“重来”。
exercise-too-few-pieces = 单马或单象不能将杀，所以是和棋。

## For a child who hardly reads: one sentence of easy words, about 36 characters at most, with no digits

exercise-child-rival = 现在轮到对手。
exercise-child-take-back = 点一下那枚棋子，拿回来。
exercise-child-no-star = 不在星星上，点一下拿回来。
exercise-child-no-row = 连不成排，点一下拿回来。
exercise-child-end-turn = 现在点“结束回合”。
exercise-child-open = 现在再把它展开。
exercise-child-limit = 一排五枚太多啦。
exercise-child-straight = 一排要放得直直的。
exercise-child-must-place = 你有棋子可以放。
exercise-child-rack = 先点一下棋架上的棋子。
exercise-child-row = 在空孔里放三枚，连成一排。

## Questions about attacks

quiz-headline-attacked = 哪个棋子受到攻击？
quiz-headline-attackers = 谁在攻击它？
quiz-headline-safe = 哪一格安全？
quiz-click-attacked = 点击一个会被黑方吃掉的白方棋子。
quiz-click-attacker = 发亮的{ WORD($piece) }会被哪个黑方棋子吃掉？点击它。
quiz-click-safe = 发亮的{ WORD($piece) }走到哪个圆圈不会被黑方吃掉？点击它。
quiz-is-attacked = { $from } 的{ WORD($attacker) }攻击着 { $square }。
quiz-is-not-attacked = { $square } 的{ WORD($piece) }没有受到攻击。

## The timed drill

drill-title = 限时训练
drill-ready = 准备好了吗？
drill-right = 对了！
drill-missed = 亮绿色的是答案
drill-over = 时间到
drill-example = 尽快找出像这样的攻击。
drill-result = 你得了 { $points } 分。
drill-start = 开始
drill-go-on = 继续
drill-again = 再玩一次
drill-new-best = ★ 新纪录！
drill-seconds = { $seconds } 秒
drill-score = 得分：{ $score }
drill-best = 你的最高分：{ $score }
drill-instructions = 一分钟内答对越多越好。每次攻击都会绕过一条棱。点错一次扣 { $seconds } 秒。
drill-penalty = 扣了 { $seconds } 秒。你看答案时不计时。

## The explorer

explorer-piece = 棋子
explorer-blockers = 挡路的棋子
explorer-clear = 清除
explorer-blockers-help = 拖一个到棋盘上，还可以随意挪动。在棋盘上点击它就能拿掉。
explorer-piece-help = 点击任意格子把它放过去，也可以拖动。
explorer-headline = { WORD($piece) }能走到哪里
explorer-study = 研究{ WORD($piece) }
explorer-blocker = { WORD($side) }的挡路棋子
explorer-put-blockers = 点击格子放上挡路的棋子，再按 Esc。
explorer-pawn-on-base = 兵不会站在底面上。

## What a puzzle asks

learn-task-house-rule = 四枚上限不分颜色
learn-task-mate = { WORD($side) }先走，{ $moves } 步杀
learn-task-helpmate = { $moves } 步协助杀：{ WORD($side) }先走，帮{ WORD($other) }将杀{ WORD($side) }
learn-task-selfmate = { $moves } 步自将杀：{ WORD($side) }迫使{ WORD($other) }将杀{ WORD($side) }
learn-task-line = 找出{ WORD($side) }的着法
learn-task-go-out = 一回合出完
learn-task-turn = 找出作者的放法

## Why a puzzle cannot be used. These may follow a colon, so they have no capital and no full stop.

learn-goal-is-for-cubar = 出完是 CuBar 的目标，而这是 CuChess 的局面
learn-goal-is-for-cuchess = 将杀是 CuChess 的目标，而这是 CuBar 的局面
learn-goal-empty-line = 作者的着法是空的
learn-goal-empty-turn = 作者的放法里没有棋子
learn-goal-must-place = 作者的放法必须放棋子
learn-goal-game-over = 对局已经结束：有棋架空了，或谁都无子可放
learn-goal-no-move = { WORD($side) }无棋可走，对局已经结束
learn-goal-mate-length = 将杀的步数应为 1 到 { $most }，不能是 { $moves }
learn-book-no-object = 棋题应是含有 "position" 和 "goal" 的 JSON 对象
learn-book-no-position = 缺少 "position"
learn-book-no-goal = "goal" 必须是 "mate in N"、"helpmate in N"、"selfmate in N"（N 为数字）、"go out" 或 "line"
learn-book-not-boolean = "{ $field }" 必须是 true 或 false

## The window: the dialog with the codes

devices-title = 用自己的设备下棋
devices-scan = 每位棋手用手机相机扫描自己的二维码。每个码只能用一次。
devices-watch-code = 观众二维码
devices-help = 加入不了？
devices-try-again = 重试
devices-another-port = 换一个端口
devices-pass-and-play = 改为在这块屏幕上轮流下
devices-watchers = 观众
devices-copy-link = 复制链接
devices-give-new-code = 换一个新二维码
devices-give-to-screen = 改在这块屏幕上下
devices-give-to-computer = 交给电脑
devices-joined = 已加入
devices-away = 离线
devices-address = 地址
devices-address-loopback = 只有这台电脑上的浏览器能用这个地址。请连接网络，或另选一个地址。
devices-address-unlikely = 家里的手机多半连不上这个地址。
devices-unencrypted = 对局数据不加密传输，请在你信任的网络里下棋。
devices-cannot-join = 设备无法加入。
devices-qr-code = { $name }的二维码
devices-qr-code-watchers = 观众的二维码
devices-copy-link-for = 复制{ $name }的链接
devices-copy-link-watchers = 复制观众的链接
devices-seat-of = { $name }的座位
devices-change-seat = 更改…
devices-has-joined = { $name }已加入
devices-is-away = { $name }已离线
devices-help-wifi = 让每台设备和这台电脑连同一个 Wi-Fi，并关闭 VPN。用移动数据连不上。
devices-help-guest = 访客、酒店和学校的 Wi-Fi 常会隔离设备。大家都连同一部手机的热点就不会。
devices-help-firewall = 可能是这台电脑的防火墙挡住了。请允许 Culica 使用专用网络，或开放链接里的端口。
devices-help-address = 如果这台电脑有多个地址，请从列表里换一个试试。

## The window: what a network address leads to

devices-network-wifi = Wi-Fi
devices-network-local = 局域网
devices-network-public = 公网，可能对互联网开放
devices-network-virtual = 容器或虚拟机
devices-network-vpn = VPN
devices-network-unconfigured = 没有路由器
devices-network-loopback = 仅限本机

## The window: questions before a change

devices-address-title = 更改地址？
devices-address-yes = 更改
devices-address-effect = 已加入的人都要重新扫码。
devices-all-to-screen-title = 改为轮流下？
devices-all-to-screen-effect = 所有设备都会被断开，大家在这块屏幕上轮流下。
devices-could-show-rack = 这可能会露出隐藏的棋架，所以会通知每位棋手。
devices-all-are-told = 每位棋手都会收到通知。
devices-new-code-title = 换一个新二维码？
devices-new-code-yes = 换新码
devices-new-code-effect = 旧码会失效，谁扫了新码，谁就替{ $name }下。
devices-to-screen-title = 改在这块屏幕上下？
devices-play-here = 在这里下
devices-to-screen-effect = { $name }的设备会被断开，这个座位改在这里下。
devices-to-computer-title = 把座位交给电脑？
devices-to-computer-yes = 交给电脑
devices-to-computer-effect = { $name }的设备会被断开，由电脑接着下。

## The window: during the game

devices-button = 设备
devices-button-offline = 设备：未联网
devices-button-away = 设备：{ $count } 台离线
devices-withdraw = 撤回
devices-waiting-for =
    { $count ->
       *[other] 正在等{ $names }回答…
    }
devices-card-here = 在设备上
devices-card-away = 离线
devices-card-invited = 还没加入

## Why the server cannot start. Each is given a capital and a full stop.

server-port-in-use = { $address } 的 { $port } 端口已被其他程序或另一个 Culica 占用
server-no-such-address = { $address } 现在不是这台电脑的地址
server-cannot-listen = 无法监听 { $address }：{ $reason }

## The server's refusals

server-bad-invitation = 这个二维码已经用过，或不属于这局棋。请向房主要一个新的。
server-unknown-key = 这需要加入对局时得到的密钥。
server-watcher = 观众不能下棋。
server-stale = 对局在那个版本之后已有变化。
server-not-your-turn = 还没轮到你。
server-busy = 主机正忙，请重试。
server-game-over = 对局已结束。
server-not-now = 现在不能这样做。
server-foreign-origin = Host 或 Origin 与本服务器不符。请使用主机显示的链接。
server-too-many-requests = 请求太多，请稍等。
server-too-slow = 请求正文没有及时送达。
server-not-found = 没有这个页面。
server-wrong-method = 该页面不接受这种请求方法。
server-body-too-large = 请求正文最多 { $count } 字节。
server-malformed = 无法读取请求：{ $reason }。
server-body-cut-short = 无法读取请求：正文不完整。
server-not-a-websocket = 无法读取请求：此路径是 WebSocket。

## Why the server closes a connection. Each has room for 123 bytes: 60 Cyrillic letters, or 40 Chinese characters.

server-close-too-many-pages = 打开这局棋的页面太多了。
server-close-too-many-requests = 请求太多。
server-close-bad-message = 消息必须说明如何绘制棋盘。
server-close-no-seat = 这个密钥已不再对应任何座位。

## The phone page: fixed text

page-needs-javascript = Culica 需要 JavaScript。
page-join = 加入对局
page-players = 棋手
page-board = 棋盘
page-your-rack = 你的棋架
page-tools = 视图和帮助
page-roll-left = 左边的面
page-roll-right = 右边的面
page-whole-net = 全图
page-more = 更多
page-type-move = 输入着法
page-play-typed = 走棋
page-notices = 通知
page-moves = 着法
page-joining = 正在加入…
page-try-again = 重试
page-invited = 有人邀请你下棋。座位的二维码只能用一次，请用你要下棋的浏览器加入。
page-scan = 扫描房主屏幕上你的二维码，加入对局。
page-finding = 正在查找对局
page-not-joined = 没能加入
page-shut-out-title = 这个链接已失效
page-shut-out = 房主调换了你的座位，或开始了另一局。请要一个新二维码。
page-unreachable = 连不上主机。
page-reconnecting = 连不上主机。正在重试…
page-close-up = 放大
page-resign-title = 要认输吗？
page-resign-effect = 你认输，对方获胜。
page-resign-yes = 确定认输
page-resign-no = 接着下
page-promotion-title = 你的兵升变为
page-move-example = 输入着法，如 b1-b3
page-turn-example = 输入放法，如 r:a1,b1,c1

## The phone page: entering a move

page-bad-promotion = 兵不能升变成这个棋子。
page-no-such-slot = 没有这个孔。
page-no-such-colour = 没有这种颜色。
page-no-such-square = 没有这个格子。
page-choose-promotion = 选择兵升变成什么。
page-turn-may-grow = 可以结束回合了，也可以接着放。
page-turn-complete = 放好了，其他棋子都放不上了。
page-choose-peg = 从棋架上选一枚棋子。
page-tap-target = 点一个有标记的格子，把{ WORD($piece) }走过去。
page-cannot-stop-check = 这个{ WORD($piece) }不能解将。
page-no-move = 这个{ WORD($piece) }无处可走。
page-go-on = 接着把{ WORD($colour) }放进有标记的孔，连成三枚一排。
page-tap-slot = 点一个有标记的孔，放{ WORD($colour) }棋子。
page-colour-fits-nowhere = 你的{ WORD($colour) }棋子现在没处放。换一种颜色吧。
page-no-row-yet = { $slots } 还没连成三枚一排。接着放，或点棋子拿回。

## The phone page: the headline, which has one line of about 22 letters

page-you-win = 你赢了！
page-paused = 已暂停
page-in-check = 你被将军了
page-your-move = 该你走了
page-your-turn = 轮到你了
page-turn-of = 轮到{ $name }

## The phone page: under the headline

page-paused-advice = 轮到{ $name }了。走一步或点“继续”，对局就会接着进行。
page-must-draw = 你无子可放，所以要摸一枚。
page-must-pass = 你无子可放，棋袋也空了，所以停一手。
page-how-to-place = 从棋架上选一枚棋子，再点一个孔。
page-how-to-move = 先点棋子，再点它要去的格子。
page-about-to-begin = 对局马上开始。
page-you-drew = 你摸到一枚{ WORD($colour) }棋子。
page-new-pegs = 你的棋架上新增了 { $pegs }。

## The phone page: buttons, with little room

page-next-round = 下一局
page-play-again = 再来一局
page-resume = 继续
page-draw-peg = 摸子
page-pass = 停一手
page-end-turn = 结束回合
page-clear = 拿回
page-offer-draw = 提和
page-resign = 认输

## The phone page: under a player's name, with room for about 10 letters. The player's gender is unknown.

page-note-you = 你
page-note-invited = 已邀请
page-note-away = 离线
page-note-laid = 放了 { $count } 枚
page-note-drew = 摸了子
page-note-passed = 停了一手

## The phone page: titles, and what a screen reader says

page-title = { $headline } – Culica
page-game-and-round = { $game } · 第 { $round }/{ $rounds } 局
page-bag = 棋袋里的棋子：{ $count }
page-rack-size = 棋架上有 { $count } 枚
page-points = 积分：{ $points }
page-pegs = { $count } 枚{ WORD($colour) }
page-pegs-no-room = { $count } 枚{ WORD($colour) }，没处放
page-close-up-of = { $columns } 列的放大图

## What every player is told

devices-notice-new-code = 房主给{ $name }的座位换了新二维码。
devices-notice-at-screen = { $name }的座位现在改在房主的屏幕上下。
devices-notice-on-device = { $name }的座位现在改用设备来下。
devices-notice-computer = { $name }的座位现在由电脑来下。

## Refusals: how one is put together

file-error-at = { $place }：{ $cause }
file-place-within = { $outer }，{ $inner }
file-error-with-hint = { $cause }（{ $hint }）
file-place-game = 第 { $number } 局
file-place-line = 第 { $number } 行
file-place-line-and-column = 第 { $line } 行第 { $column } 列
file-place-position = 第 { $line } 行的局面
file-place-move = 第 { $number } 回合，{ $text }
file-place-turn = 第 { $number } 回合，{ $text }
file-place-entry = "moves" 的第 { $number } 项
pgn-place-tag = { $name } 标签

## Refusals: the disk

file-system-error =
    { $kind ->
        [not-found] 找不到文件或文件夹（{ $text }）
        [permission-denied] 没有权限（{ $text }）
        [disk-full] 磁盘已满（{ $text }）
        [read-only-disk] 磁盘是只读的（{ $text }）
        [is-a-folder] 这是文件夹（{ $text }）
       *[other] 系统报错（{ $text }）
    }
file-read-only = 文件是只读的
file-is-folder = 这是文件夹，不是文件
file-no-such-source = 没有这个文件，它也不是局面、cuchess 或 cubar

## Refusals: any file or pasted text

file-too-large = 超过了每个文件 64 MB 的上限
file-too-many-moves = 超过了每局 100,000 步（含变着）的上限
file-too-deep = 变着嵌套超过了 100 层的上限
file-too-many-tags = 超过了每局 1,000,000 个标签的上限
file-newer-format = 这是格式 { $format }，来自更新版本的 Culica
file-is-puzzle-book = 这是题集，不是对局：请在窗口中打开
file-not-text = { $kind ->
        [picture] 这是图片
        [pdf] 这是 PDF 文档
        [rich-text] 这是富文本
        [archive-or-office] 这是压缩包或办公文档
        [office] 这是办公文档
        [archive] 这是压缩包
       *[binary] 这是二进制数据
    }，不是纯文本
file-empty = 内容是空的：没有对局，也没有局面
file-no-such-game =
    { $count ->
        [1] 没有第 { $number } 局：这里只有一局
       *[other] 没有第 { $number } 局：这里只有 { $total } 局
    }
file-cubar-players = CuBar 要两到四人来下
file-position-too-long = 内容太长，不可能是局面
file-game-over = 对局已经结束{ $status ->
        [checkmate] （将杀）
        [stalemate] （逼和）
        [insufficient-material] （子力不足）
        [agreed] （协议和棋）
        [resigned] （认输）
        [timeout] （超时）
        [adjudicated] （裁定）
        [out] （有人出完）
        [blocked] （谁都无子可放）
       *[other] { "" }
    }

## Refusals: .culica files and other JSON

file-json-no-format = 这个 JSON 不是 Culica 文件：没有从 1 起的 "format" 编号
file-json-cut-off = 文件不完整，末尾被截断了
file-json-syntax = 这不是 JSON：请检查逗号、引号或括号
file-json-value = 有值缺失或有误：{ $text }
file-unknown-game = { $text } 既不是 cuchess，也不是 cubar
file-not-cubar-position = 这不是 CuBar 的局面
file-no-bag = CuBar 对局需要棋袋的顺序
file-not-a-peg = { $letter } 不是 r、y、g 或 b
file-no-such-entry =
    { $count ->
       *[other] { $total } 步着法里没有第 { $number } 项
    }
file-entry-not-earlier = 第 { $number } 项不在它之前
file-entry-no-move = 缺少 "move"
file-bad-result = 只有 CuChess 才有此项，其值为 resigned（有胜方）、agreed（无胜方）、timeout 或 adjudicated
file-too-many-seats = 座位数超过了任何一种棋的上限
file-wrong-seat-count = 这里有 { $found } 个座位，而对局有 { $wanted } 个
file-bad-series = 需要 1 到 "rounds" 之间的局数，以及每个座位的积分
file-not-a-time = { $text } 不是 2025-03-31T19:30:00Z 这样的时间
file-not-an-arrow = { $text } 不是 Ga1a3 这样的箭头
file-not-a-ring = { $text } 不是 Ra1 这样的圆圈标记

## Refusals: PGN and lists of moves

pgn-nothing = 里面没有着法、标签或局面
pgn-unclosed-tag = 标签必须以引号和方括号结尾
pgn-unknown-rule = { $text } 不是我们的规则：请写 "chess"，或去掉这个标签
pgn-ordinary-chess = 这是普通国际象棋的对局，不是 CuChess
pgn-other-variant = 这是 { $variant } 的对局，不是 CuChess
pgn-no-cubar = 着法列表只适用于 CuChess，CuBar 对局保存在 .culica 文件里
pgn-may-be-ordinary-chess = 没有注明 CuChess，所以可能是普通国际象棋
pgn-null-move = 不允许空着：任何一方都不能停一手
pgn-unclosed-comment = 评注以 { "{" } 开始，却没有结束
pgn-unopened-comment = 这里结束了评注，但前面没有开始
pgn-unclosed-variation = 变着以 ( 开始，却没有结束
pgn-unopened-variation = 变着以 ) 结束，但前面没有开始
pgn-variation-without-move = 变着必须跟在它要替换的着法后面
pgn-not-a-glyph = ${ $digits } 不是评注符号：应为 $0 到 $255
pgn-list-not-plain = 用来接着下的着法列表不能含有标签或变着
pgn-letters-ambiguous = 棋子字母可能是{ $languages ->
        [german-french] 德语或法语
        [german-spanish] 德语或西班牙语
       *[french-spanish] 法语或西班牙语
    }，对应的着法不同；请改用英语字母
pgn-letters-used =
    { $language ->
        [german] 按德语棋子字母读取
        [french] 按法语棋子字母读取
       *[spanish] 按西班牙语棋子字母读取
    }

## Opening, saving and deleting

file-not-read = 无法读取 { $path }：{ $cause }。
file-kept-as = 文件已保留为 { $path }。
file-left = 文件保持原样。
file-left-unsaved = 文件保持原样，改动不会保存。
file-devices-need-codes = 设备需要新的二维码。
file-paste-refused = 粘贴的文本：{ $cause }
file-on-devices-elsewhere = { $path } 正由另一个窗口连着设备在下，不能在这里打开。
file-not-resumed = Culica 上次打开 { $path } 时停止了运行，所以没有继续这一局。它还在“对局库”里。
file-saved = 已保存 { $path }
file-not-saved = 无法保存 { $path }：{ $cause }
file-not-written = 无法写入 { $path }：{ $cause }
file-not-deleted = 无法删除 { $path }：{ $cause }
file-not-deleted-while-open = 无法删除 { $path }：它已在另一个窗口中打开
file-not-restored = 无法恢复 { $path }：{ $cause }
file-book-not-removed = 无法移除 { $path }：{ $cause }
file-no-such-book = 没有《{ $title }》这本题集

## Choosing a file

file-open-title = 打开对局
file-kind-openable = 对局、局面和题集
file-kind-all = 所有文件
file-use-system-dialog = 请在系统对话框中选择文件。
file-none-chosen = 没有选择文件。
file-type-a-path = 改为输入路径
file-path-label = 文件路径
file-replace = 替换
file-path-empty = 请输入文件路径。
file-path-is-folder = { $path } 是文件夹。请加上文件名。
file-path-no-file = 没有 { $path } 这个文件。
file-path-no-folder = 没有 { $path } 这个文件夹。
file-path-exists = { $path } 已存在。

## Choosing a game from a file of many

file-picker-title = 选择对局
file-picker-count = 这里有 { $count } 局棋。
file-picker-game = 第 { $number } 局
file-picker-players = 棋手
file-picker-result = 结果
file-picker-date = 日期
file-picker-event = 赛事

## The window

window-plays-a-copy = 这局棋已在另一个窗口中打开，所以这里用副本接着下
window-unsaved-title = 不保存就退出？
window-unsaved-question =
    { $failure }。

    现在退出，对它的改动就会丢失。用“文件”菜单里的“另存为”，可以把对局存到别处。
window-quit-anyway = 仍然退出
window-stay = 不退出
window-cannot-start = Culica 无法启动：{ $cause }。
window-no-display = 没有可以打开窗口的显示器；culica-cli 不需要显示器
window-display-unreachable = 连不上显示器，无法打开窗口；culica-cli 不需要显示器
window-no-opengl = 此显示器没有可用的 OpenGL，无法打开窗口
