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
RatedDraw = 是和棋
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
Certificate = 证书
NamedCertificate = 证书 · { $file }
NextToJoin = 后入座的一方
YouWin = 你赢了！
YouLose = 你输了。
NameWins = { $name } 赢了！
YourChoice = 请你选择。
YourMove = 轮到你了。
OtherOpens = 这一局换另一方摆开局。
YouSwapped = 双方交换，现在你执 { $side }。
SidesSwapped = 双方交换，现在 { $name } 执 { $side }。

## Opening rules

FreeOpening = 自由开局
Taraguchi = 塔拉山口-10
Soosyrv = 索索夫-8
Yamaguchi = 山口规则
DirectOpening = { $name }（直指 { $number }）
IndirectOpening = { $name }（斜指 { $number }）
OpeningIs = 开局：{ $name }。
TaraguchiSummary = 塔拉山口-10 让开局公平：前五手每落一子，另一方都可以重新选择执黑还是执白。
SoosyrvSummary = 索索夫-8 让开局公平：第三手和第四手之后都可以交换，第五手由{ $black }给出至多八个打点，{ $white }留下其中一个。
YamaguchiSummary = 山口规则让开局公平：一方摆三子，并宣布{ $black }第五手要给{ $white }几个打点；另一方再选颜色。
RifSummary = RIF 规则（三手交换、五手两打）：一方摆三子，另一方选颜色；第五手由{ $black }给出两个打点，{ $white }留下其中一个。
SetSummary = 棋盘上已摆好{ $name }的三子，下一手由{ $white }走。
OfferTen = 十打
StageStone = { $rule }：第 { $number } 手，{ $side }。
StageSwap = { $rule }：挑选颜色。
StageDeclare = { $rule }：宣布打点数。
StageOffer = { $rule }：第 { $number }/{ $count } 个打点。
StageSelect = { $rule }：挑选第五手。
YouPlaceAtCentre = 请把第一子下在棋盘正中。
YouPlaceInSquare = 请替{ $side }在中央 { $size }×{ $size } 的范围内下一子。
YouPlaceAnywhere = 请替{ $side }下一子，位置不限。
YouPlaceThree = 前三子都由你摆，之后对手选颜色。
SwapAfterEach = 现在还没定谁执黑：前五手每落一子，另一方都可以重选颜色。
KeepItEven = 之后对手会选颜色，所以要下得势均力敌。
Burden = 之后{ $black }第五手要给出 { $count } 个打点（候选点），{ $white }留下最差的一个。
YouSwapForNow = 请暂选一种颜色，之后还能再换。接下来由执{ $side }的一方落子，然后轮到另一方选。
YouSwapLast = 请选看起来占优的一方，这是最后一次交换。下一手由{ $side }走。
YouSwapOrOffer = 选{ $black }的一方下第五手，然后由另一方最后一次选颜色。也可以选“十打”：确定执{ $black }，给出十个候选点，由对手留下一个。
YouDeclare = { $black }第五手要给出几个打点（候选点）？{ $white }会留下最差的一个，所以越多对{ $black }越不利。之后对手选颜色。
YouOffer = 请给出{ $black }第五手的打点（还差 { $left } 个），不能互相对称。对手会留下最差的一个。点错了可以悔棋。
YouSelect = 请从标了号的打点里选对{ $black }（对手）最不利的一个，它就是第五手。然后轮到你走。
PlacesOne = { $name } 下一子，然后由另一方选颜色。
PlacesFourth = { $name } 下第四手。
Declares = { $name } 正在决定{ $black }第五手要给出几个打点。
Offers = { $name }正在给出第五手的 { $count } 个打点。
Selects = { $name } 正在从打点里挑选第五手。
TookForNow = { $name }暂时执{ $taken }。
RecordedRule = 开局规则：{ $rule }。
RecordedSwaps = 交换：{ $swaps }。
Swapped = 是
Stayed = 否
RecordedOffers = 第五手打点：{ $cells }。
Swap2Summary = Swap2 让开局公平：一方先摆三子，另一方挑选自己看好的颜色。
TakeSide = 执 { $side }
Swap2Add = 加两子
Address = { $name }：
Swap2YouOpen = 现在还没定谁执黑。请替双方摆三子：{ $black }、{ $white }、{ $black }。之后对手会挑看起来占优的一方，所以要摆得势均力敌。
Swap2YouRespond = 这三子是对手摆的，所以由你挑看起来占优的一方，下一手由{ $white }走。拿不准的话，可以再加两子，改由对手来挑。
Swap2YouAdd = 请再加两子：先{ $white }，后{ $black }。之后对手会挑看起来占优的一方，所以要摆得势均力敌。
Swap2YouChoose = 对手没有挑，而是加了两子，所以改由你挑看起来占优的一方。下一手由{ $white }走。
PlacesThree = 现在还没定谁执黑。{ $name } 先摆三子，再由另一方挑看起来占优的一方。
Swap2Responds = { $name } 现在可以挑{ $black }或{ $white }，也可以再加两子，改由另一方来挑。
Swap2Adds = { $name } 再加两子，然后由另一方挑看起来占优的一方。
Chooses = { $name }正在选择执{ $black }还是{ $white }。
YouTook = 你选择执 { $taken }。
TookLeavingYou = { $name } 选择执 { $taken }，你执 { $left }。
Took = { $name } 选择执 { $taken }。
NoHintInOpening = 开局结束之后才有提示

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

## More of the opening rules

KeptFifth = { $name }留下了 { $cell } 作为第五手。
YouDeclareNext = 之后你要宣布打点数，再由对手选颜色，所以要下得势均力敌。
AnotherPassDraws = { $side }停了一手。如果接着再停一手，就是和棋。
