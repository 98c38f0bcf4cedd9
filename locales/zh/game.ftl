## Choosing a game

FriendHere = 同屏的朋友
FriendByLink = 邀请朋友
TwoComputers = 电脑对弈
You = 你
NoClock = 不计时
ClockName = { $minutes } 分钟，每手加 { $increment } 秒
RuleWithOpening = { $rule }{ $opening }

## Punctuation


## Rules, states and values

RuleRenju = 连成五子获胜。{ $black } 不能下三三、四四和长连。
ShapeSquare = 占满一个 2x2 方块
ShapeExactLine = 恰好连成 { $k } 子
ShapeLine = 连成 { $k } 子
RuleMisere = 先{ $shape }的一方输。
RuleUsual = 先{ $shape }的一方获胜。
GameTicTacToe = 井字棋
Game4x4 = 4×4 四连
GameGomoku = 五子棋
GameGomokuExact = 五子棋（恰好五连）
GameRenju = 连珠
GameOtherRenju = { $width }×{ $height } 连珠
GameLine = { $width }×{ $height } 连 { $k } 子
GameExactLine = { $width }×{ $height } 恰好 { $k } 子
GameSquare = { $width }×{ $height } 方块
GameMisere = { $name }（反棋）
FoulOverline = 长连
FoulDoubleFour = 四四
FoulDoubleThree = 三三
LevelRandom = 随机
LevelHeuristic = 经验规则
LevelEasy = 简单
LevelMedium = 中等
LevelHard = 困难
LevelStrong = 高手
LevelExpert = 专家
LevelMaster = 大师
LevelElite = 宗师
LevelBest = 最强
SidePlays = { $side } 下在 { $cell }。
SideThinks = { $side } 正在思考……
SideToMove = 轮到 { $side }。
SideWins = { $side } 获胜。
Draw = 和棋。
DrawAgreed = 双方同意和棋。
Resigns = { $loser } 认输，{ $winner } 获胜。
OutOfTime = { $loser } 超时，{ $winner } 获胜。
Score = 比分：{ $first }，{ $second }，和 { $draws } 局。
WinsIn = 将在 { $plies } 手内获胜
RatedWin = 必胜
LosesIn = 将在 { $plies } 手内落败
RatedLoss = 必败
RatedDraw = 可保和棋
ProspectUnknown = 结果未知：搜索在得到证明之前停止了。
ProspectDraw = 双方都不失误则是和棋。
ProspectWin = { $winner } 必胜。
ProspectWinIn = { $winner } 必胜，还需 { $plies } 手。
Prospect = 轮到 { $mover }。{ $verdict }
StatedDraw = 棋谱记为和棋。
StatedResignation = 对手认输，{ $side } 获胜。
StatedTimeout = 对手超时，{ $side } 获胜。
StatedForfeit = { $side } 因对方被判负而获胜。
StatedWin = 棋谱记为 { $side } 获胜。

## Offers

DrawDeclined = { $side } 不同意和棋。
TakebackDeclined = { $side } 不同意悔棋。
RematchDeclined = { $side } 不想再下了。
DrawOffered = { $side } 提议和棋。
TakebackOffered = { $side } 请求悔棋。
RematchOffered = { $side } 想再来一局。
YouOfferedDraw = 你已提议和棋。
YouOfferedTakeback = 你已请求悔棋。
YouOfferedRematch = 你已邀请对方再来一局。
NoCoaching = 对局结束后才能请教练

## Players

KindComputer = 电脑，{ $level }
KindBot = 机器人
KindHuman = 玩家
Guest = 访客
FreeSeat = 空位
NamedBot = 机器人 · { $command }
NamedComputer = 电脑 · { $level }
NumberedPlayer = 玩家 { $number }
NameOfYou = { $name }（你）
NameOfAbsent = { $name }（离线）
Bot = 机器人
NextToJoin = 后入座的一方
YouWin = 你赢了！
YouLose = 你输了。
NameWins = { $name } 赢了！
YourChoice = 请你选边。
YourMove = 轮到你了。
OtherOpens = 这一局换另一方摆开局。
YouSwapped = 双方交换，现在你执 { $side }。
SidesSwapped = 双方交换，现在 { $name } 执 { $side }。

## Swap2

Swap2Summary = Swap2 让开局公平：一方先摆三子，另一方挑选自己看好的颜色。
Swap2Take = 执 { $side }
Swap2Add = 加两子
Swap2Choosing = Swap2：挑选颜色。
Swap2Stone = Swap2：摆第 { $number }/{ $count } 子，{ $side }。
Address = { $name }：
Swap2YouOpen = { $address }现在还没定谁执黑。请替双方摆三子：{ $black }、{ $white }、{ $black }。之后对手会挑看起来占优的一方，所以要摆得势均力敌。
Swap2YouRespond = { $address }这三子是对手摆的，所以由你挑看起来占优的一方，下一手由{ $white }走。拿不准的话，可以再加两子，改由对手来挑。
Swap2YouAdd = { $address }请再加两子：先{ $white }，后{ $black }。之后对手会挑看起来占优的一方，所以要摆得势均力敌。
Swap2YouChoose = { $address }对手没有挑，而是加了两子，所以改由你挑看起来占优的一方。下一手由{ $white }走。
Swap2Opens = 现在还没定谁执黑。{ $name } 先摆三子，再由另一方挑看起来占优的一方。
Swap2Responds = { $name } 现在可以挑{ $black }或{ $white }，也可以再加两子，改由另一方来挑。
Swap2Adds = { $name } 再加两子，然后由另一方挑看起来占优的一方。
Swap2Chooses = { $name } 正在选择执 { $black } 还是 { $white }。
Swap2YouTook = 你选择执 { $taken }。
Swap2TookLeavingYou = { $name } 选择执 { $taken }，你执 { $left }。
Swap2Took = { $name } 选择执 { $taken }。
Swap2NoHint = 选定颜色之后才有提示

## Footnotes and lists of games

Watching = 你正在观战。
MoveCount = 共 { $moves } 手
SummaryWon = 你赢了
SummaryLost = 你输了
SummaryDrawn = 和棋
SummaryYourMove = 轮到你了
SummaryUnfinished = 未下完，第 { $moves } 手

## The sides, where they are stones

Black = 黑棋
White = 白棋
SummarySeries = { $result }（共 { $games } 局）
BothPassed = 和棋：双方都停着了。
SidePasses = { $side } 停着。
ScoreOf = { $name }（{ $side }）胜 { $wins } 局
Freestyle = 无禁手
ExactlyFive = 恰好五连
WaitingForFriend = 等待朋友加入。
RoundNumber = 第 { $number } 局。
