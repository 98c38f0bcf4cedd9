## Bots

FaultUnstarted = 无法运行：{ $error }
FaultEnded = 程序没有回答就结束了；收到的每一行都要回答
FaultCrashed = 程序崩溃，或关闭了输出
FaultHung = 没有按时回应
FaultFlooded = 输出内容过多
FaultIllegal = “{ $reply }”不是合法的着法
BotLoses = bot:{ $name } 判负：{ $cause }
ProofHasNoMove = 证书在这里没有着法：它只能从自己的局面起、按自己的着法下；若是必胜，只能执胜方
ProofOfOtherGame = { $name } 是 { $own } 的证书，不是 { $game } 的；请加上 -g { $own }
ProofWithoutPassing = { $name } 针对的是不允许停着的连珠，不能用来对弈；请重新求解
ProofNoOpenings = 证书只从自己的局面起下，不能指定开局
ProofStandIn = 证书在这里没有着法，改由 best 级别代下
ProofNeedsPrefix = { $name } 是证书；让它下棋请写作 proof:{ $name }
ProofNotResumed = { $cause }。这一方改由人来下；要继续与证书对弈，请加上 { $flag } proof:文件
ProofOfOtherSide = { $name } 证明的是另一方必胜，请用 { $flag } 指定它
ProofsDiffer = 多份证书只有都是同一局面的和棋时才能互相对弈
UnboundedNeedsRoom = 从空棋盘求解需要更大的棋盘，请试试 -g { $game }。
ProofNoGrade = 证书只有它自己对局中的着法，无法评分；inarow verify 会检查其中每一步

## Other commands

AndMore = {" "}以及另外 { $more } 处
EstimateIsNoProof = {"\u000A"}带 ~ 的数字是估计的胜率，并非证明。
DetectorsDisagree = 各判定方法在 { $game } 上结果不一致
BenchHeads = {"     "}纳秒/次    速度      胜局
TotalPositions = 局面数
TotalUpToSymmetry = {"  "}对称的只算一个
TotalGames = 对局数
TotalDraws = {"  "}和棋
StatusCompleted = 连成：{ $cells }。
StatusForbidden = 禁手：{ $cells }。
ReviewPlayers = ：{ $x } 执 { $black }，{ $o } 执 { $white }
ReviewTitle = 第 { $number } 局，{ $rules }{ $players }
ProgressReview = 正在复盘：{ $percent }%

## match and tournament

NeedsTwoPlayers = 请恰好给出两名棋手；机器人请加引号，写成 "bot:python3 mine.py"
UnknownPlayer = 没有名为“{ $shown }”的文件、文件夹或级别（{ $levels }）；命令请加引号，如 "bot:node mine.js"
EngineNeedsGomoku = 如果 { $shown } 是机器人，请给出它的命令，如 "bot:python3 { $shown }"；Gomocup 引擎只会下五子棋，不会下 { $game }，要用它请加上 -g gomoku
CannotRun = 无法运行 { $shown }：{ $error }
OpeningOfOtherGame = 这是 { $game } 的局面；请加上 -g { $game }
AtLineOfFile = { $name } 第 { $number } 行：{ $cause }
NoOpenings = { $name } 里没有开局
OffsetOffBoard = 相对中心的坐标 { $x },{ $y } 不在 { $width }x{ $height } 的棋盘上
GameForfeited = 第 { $number } 局：{ $name } 判负：{ $cause }
SprtHigh = 分差是 { $high } 而非 { $low }
SprtLow = 分差是 { $low } 而非 { $high }
SprtUndecided = 尚无结论
SprtReport = 序贯检验：{ $verdict }（对数似然比 { $evidence }，界限 ±{ $bound }）
MatchScore = { $wins } 胜 { $draws } 和 { $losses } 负（得分率 { $percent }%）
MatchReport =
    { $first } 对 { $second }：{ $score }
    Elo 分差 { $elo }（95% 置信区间 { $low } 到 { $high }）
NeedsPlayers = 棋手数应为 { $least } 到 { $most_players } 名
GamesDone = 已下 { $done } 局，共 { $games } 局
StoppedAfter = 已中止：共 { $games } 局，下完 { $done } 局
TableHeads = 名次 得分率 胜 和 负 失误 判负 棋手
TableLegend = {"\u000A"}失误：经证明丢掉了胜局或和局的着法数 / 求解器能判定的着法数。

## solve and verify

OnePositionOnly = --proof 和 --checkpoint 只能用于一个局面
NoCertificate = 尚未得出证明，因此没有写出证书
LeftAsItIs = { $name }：{ $cause }；文件未作改动
NoWinByFours = 没有找到连续冲四胜（VCF）。
NoWinByThreats = 没有找到连续进攻胜（VCT）。
NoUnboundedWin = 没有找到无限棋盘上的必胜。
OnEndlessGrid = { $prospect }这在无限棋盘和任何更大的棋盘上都成立。
CannotBeUnbounded = --unbounded 只适用于连成三、四或五子获胜且无禁手的棋（不含 misere），{ $game } 不在此列
CellWins = 下 { $cell } 可胜。
CellDraws = 下 { $cell } 可和。
CannotForceWin = 已证明走棋方不能必胜。
SolutionLine = 变化：{ $line }。
Solution = { $prospect }{ $advice }{ $line }（{ $nodes } 个局面，用时 { $seconds } 秒）
CertificateValid = 证书有效。{ $game }：{ $prospect }
CertificateInvalid = { $name } 无效：第 { $line } 行：{ $reason }
ProgressSpent = 已用 { $seconds } 秒，{ $nodes } 个局面
ProgressFirstMoves = { $spent }；第一手的 { $moves } 种下法已算清 { $done } 种
ProgressLaterMoves = { $spent }；{ $line } 之后的 { $moves } 种下法已算清 { $done } 种

## tree

MethodMinimax = 朴素极小化极大
MethodAlphaBeta = alpha-beta 剪枝
MethodTable = 加上置换表
MethodSymmetry = 再加上对称
SearchCapped = 搜索深度上限为 { $horizon } 手，更深处的结果未知（?）。
PictureCapped = 图中最多只画 { $drawn } 手。
CannotWrite = 无法写入 { $name }：{ $error }
PositionsVisited = 访问的局面数
TreeDraw = 和棋。
TreeUnknown = 结果未知。
TreeBestLine = { $result }最佳变化：{ $moves }。
TreeTitle = { $game } 的 alpha-beta 搜索
TreeLegend = +1 { $black } 胜，0 和棋，−1 { $white } 胜，≤ ≥ 表示只需知道界限。绿色：最佳变化。灰色：被剪掉的分支。
TreeCounts = 访问的局面数：{ $counts }
LanguageTag = zh-CN

## Checkpoints

CheckpointForeign = 这不是 inarow 的检查点文件
CheckpointTooNew = 这个检查点需要更新版本的 inarow
CheckpointOfOther = 这个检查点属于另一个局面，或用了不同的 --only：{ $other }
CheckpointDamaged = 这个检查点已损坏

## count

CountNeedsMemory = { $game } 的局面太多，{ $megabytes } MB 内存放不下；请换小一些的棋盘，或调大 --memory
CountTooLarge = { $game } 太大，无法统计；上限是 64 格、2^128 局
CountStopped = 统计已停止

## Diagrams

DiagramLegend = X = 黑棋，O = 白棋
TotalWins = { $side } 胜

## Why a search stopped

StoppedTime = 时间用完了；可用 --time 延长。
StoppedNodes = 局面数用完了；可用 --nodes 增加。
StoppedSignal = 搜索被中断了。
StoppedMemory = 内存不够完成证明；可用 --memory 增加。
ShortestUnknown = 最短的胜法还不知道。
CheckpointKept = { $name } 是用更多的内存生成的，内容比这次能保留的多，所以保持原样；要继续往里保存，请加大 --memory
FileIsOutput = { $name } 同时也是输出的去处；请把输出写到别的文件
SideForfeits = { $side } 判负：{ $cause }
FaultExited = 程序崩溃，退出码为 { $code }
FaultKilled = 程序崩溃，信号为 { $signal }
WithoutPasses = { $game }（不计停着）
FaultNoSuchCommand = 找不到它的命令；在 Windows 上，Python 的命令通常是 py

## puzzle

PuzzleGreeting = 请输入落子位置（如 b2），或：提示、答案、重试、下一题、退出。
PuzzleNamed = 题目 { $name }
PuzzlePromptNext = 回车做下一题>{" "}
NoPuzzleInEntry = 第 { $number } 条里没能求证出题目
NoPuzzleOfId = 没有这个编号的题目；`inarow puzzle --list` 可以列出全部题目
NoPuzzlesOfKind = 没有这个棋种和主题的题目；题库里有 { $games }，用 --from 可以为任何棋种出题
PuzzlesProved = 已重新证明 { $count } 题中的 { $proved } 题。
PuzzlesFlawed = 这些题目不成立：{ $ids }

## convert

LibraryIsBinary = RenLib 棋谱库不是文本，请写入文件，例如 `> book.lib`
StatusOpening = 开局是{ $name }。
BotNoOpeningRule = 机器人不能按开局规则开局
EngineOnlySwap2 = 开局规则里，只有 Swap2 能交给别的引擎下
ExploreHowToShow = 加上 --show 和对局编号，可以输出其中一局。
