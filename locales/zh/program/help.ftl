## Commands and their arguments

AboutProgram = 从井字棋到五子棋，各种连子棋
ExamplesProgram =
    不带命令时，直接开始下棋。

    示例：
      inarow                         下井字棋
      inarow -g gomoku -x best -o human
      inarow serve --open            在浏览器里下
      inarow analyze b2 b1           评估 b2、b1 之后的每一手
      inarow solve -g 4x4            4x4 谁能赢？
AboutPlayCommand = 和电脑或朋友下棋
ExamplesPlay =
    示例：
      inarow play -g 4x4-square
      inarow play -x best -o human     让电脑先下
      inarow play -o human b2 a1       两个人从某个局面接着下
      inarow play -o "bot:python3 mine.py"
      inarow play --resume             继续上一局没下完的棋
AboutServeCommand = 启动网页版和联网对局的服务器
ExamplesServe =
    示例：
      inarow serve --open              在自己的浏览器里下
      inarow serve --host 0.0.0.0      同一网络里的其他人也能加入
AboutJoinCommand = 加入联网对局
ExamplesJoin =
    示例：
      inarow join http://192.168.1.7:8080/g/k3v9q2m7x4tb --name Ann
      inarow join http://192.168.1.7:8080 -g gomoku      在那台服务器上开一局新棋
AboutReviewCommand = 复盘：评点棋谱的每一手，并说明理由
ExamplesReview =
    示例：
      inarow review game.sgf --sgf annotated.sgf
      echo a1 b2 c3 c1 a3 a2 b3 | inarow review -
AboutConvertCommand = 把棋谱转换成另一种格式
ExamplesConvert =
    示例：
      inarow convert game.psq --to sgf > game.sgf
      inarow convert moves.txt -g gomoku --flip --to json
AboutTreeCommand = 画出搜索树，统计剪枝省下了多少
ExamplesTree =
    示例：
      inarow tree X../.O./..X --svg tree.svg
AboutStatusCommand = 判断轮到谁下，或者谁赢了
ExamplesStatus =
    示例：
      inarow status XOO/XOX/XXO
      inarow status --json - < positions.txt
AboutMoveCommand = 选一手棋
ExamplesMove =
    示例：
      inarow move X../.O./..X
      inarow move -g gomoku --time 5 h8 i9
HelpMoveLevel = 棋力级别；也可写 proof:文件，按证书行棋
AboutSolveCommand = 证明谁能赢，并给出保住这个结果的一手
ExamplesSolve =
    示例：
      inarow solve -g 4x4
      inarow solve -g 6x5-4 --time 10 c3 d3
      inarow solve -g gomoku --only threats h8 a1 i8 a3 h9 o15
      inarow solve -g 8x8-5 --proof 8x8.proof --checkpoint 8x8.work
AboutVerifyCommand = 只凭规则检验一份证明
ExamplesVerify =
    示例：
      inarow solve -g 7x7-5 --proof 7x7.proof && inarow verify 7x7.proof
HelpVerifyFile = `solve --proof` 写出的文件；- 表示标准输入
AboutAnalyzeCommand = 给出每一手的胜负，以及还要几手
ExamplesAnalyze =
    示例：
      inarow analyze b2 b1
      inarow analyze -g gomoku --lines 3 h8 h9 i9
      inarow analyze -g 4x4-3-misere --json
AboutCountCommand = 统计全部局面和对局的数目
ExamplesCount =
    示例：
      inarow count
      inarow count -g 4x4 --memory 256
AboutBenchCommand = 用同样的一百万个棋盘，比较各种胜负判断方法的速度
ExamplesBench =
    示例：
      inarow bench                   3x3、4x4、4x4-square 和五子棋
      inarow bench -g 4x3-3 --json
AboutMatchCommand = 让两个级别、机器人或 Gomocup 引擎连下多局
ExamplesMatch =
    示例：
      inarow match hard medium -g gomoku
      inarow match "bot:python3 mine.py" best --save games.sgf
      inarow match best ./pbrain-other -g gomoku --games 200 --openings openings.txt

    源文件和文件夹里的程序会被隔离。“bot:”命令和引擎不受隔离：你能做的事，它们都能做。
AboutTournamentCommand = 举办循环赛，并统计每名棋手的失误
ExamplesTournament =
    示例：
      inarow tournament class/ best --html results.html
      inarow tournament "bot:python3 ann.py" "bot:node bo.js" medium --save games.sgf --csv table.csv

    源文件和文件夹里的程序会被隔离。“bot:”命令和引擎不受隔离：你能做的事，它们都能做。
AboutEngineCommand = 通过标准输入输出使用 Gomocup 协议
ExamplesEngine = 把本程序复制成以 pbrain- 开头的文件名，效果相同。
AboutCompletionsCommand = 输出 shell 的补全脚本
ExamplesCompletions =
    示例：
      inarow completions bash > ~/.local/share/bash-completion/completions/inarow
HelpCompletionsShell = 哪一种 shell
HelpGame = 棋种：宽x高，后面可加 -K（连子数）、-square、-exact、-renju、-misere；或 gomoku、renju [默认：3x3]
HelpFirst = 谁先手：x（black）或 o（white）[默认：x]
HelpToMove = 把棋盘当作自由摆棋：双方子数不限，轮到这一方下
HelpRows = 第 1 行在上还是在下，输入和输出都按此计 [默认：五子棋类为 bottom；其他棋种或加了 --json 时为 top]
HelpSeed = 随机种子，让每次随机选择都能重现
HelpJson = 每行输出一个 JSON 对象（英文）
HelpLang = 语言 [默认：跟随系统]
HelpPlain = 用逐行问答的方式下棋
HelpAscii = 全屏棋盘只用 ASCII 字符
HelpOpening = 开局规则：swap2，连珠还可用 taraguchi-10、soosyrv-8、yamaguchi 或 rif；也可以指定 26 种开局之一，例如 花月
HelpPositionWords = 着法（b2 a1）或棋盘（XO./.X./...）；- 表示从标准输入每行读一个 [默认：空棋盘]
HelpPositionFile = 取棋谱里每一局的最后局面，或粘贴的棋盘；- 表示标准输入
HelpRecordFile = SGF、PSQ、着法列表或其他棋谱；- 表示标准输入
HelpRecordSkipI = 着法列表的列号跳过 i（h、j、k）
HelpTime = 每个局面的用时，复盘时为整局的用时［默认：对弈和 move 为 1，analyze 为 10，比赛为 0.1，solve 不限］
HelpNodes = 搜索大约这么多个局面就停；单线程时在任何机器上结果都相同
HelpThreads = 搜索线程数；单线程的结果可以重现 [默认：全部核心；比赛时为 1]
HelpMemory = 搜索表的内存上限，按需增长 [默认：本机内存的一半；除 solve 以外最多 1024]
HelpNetwork = 用这个训练好的神经网络代替内置的；比赛时只用于第一位选手
HelpAnalyzeLines = 深入搜索最好的 N 手，并给出变化 [默认：5；加 --json 时估计每一手]
HelpConvertTo = 输出格式 [默认：sgf]
HelpConvertFlip = 上下翻转
HelpJoinUrl = 对局的链接；或服务器地址，表示在那里开一局新棋
HelpJoinName = 别人看到的昵称
HelpJoinWatch = 只观战，不入座
HelpJoinClock = 新对局的计时：分钟数加每手补时秒数，例如 5+3
HelpPlayX = 谁执 X：human、easy 到 best 的某个级别、proof:文件，或 "bot:命令" [默认：human]
HelpPlayO = 谁执 O [默认：best]
HelpPlayResume = 继续上一局没下完的棋；加 -g 则继续该棋种的上一局
HelpPlayLoad = 研究 SGF、PSQ 或其他棋谱；若是本程序的存档，或加了 -x、-o、--plain，则接着下
HelpReviewSgf = 同时把带教练点评和变化的棋谱写到这里
HelpMatchPlayers = 两名棋手：级别、.c/.cpp/.py 文件、"bot:命令"、proof:文件，或 Gomocup 引擎的路径
HelpMatchGames = 下多少局 [默认：100；用 --sprt 时下到有结论为止]
HelpMatchSprt = 给出两个 Elo 分差（如 0,10），一旦能判定哪个更接近实际就停止
HelpMatchParallel = 同时下几局
HelpSeriesOpenings = 起始局面，每行一个 [默认：随机开局；循环赛先从空棋盘下起]
HelpSeriesSave = 每下完一局，就追加到这个 SGF 文件里
HelpTournamentPlayers = 2 到 200 名棋手：装着程序的文件夹、.c/.cpp/.py 文件、级别、"bot:命令"、proof:文件，或 Gomocup 引擎的路径
HelpTournamentGames = 每两名棋手之间下几局
HelpTournamentParallel = 同时下几局 [默认：每个核心一局，最多 4 局]
HelpTournamentCsv = 把成绩表以 CSV 格式写到这里
HelpSolveOnly = 只找连续冲四胜（VCF）或连续威胁胜（VCT）
HelpSolveProof = 写出结果的证书，可用 `verify` 检验；文件名以 .zst 结尾时会压缩
HelpSolveCheckpoint = 边算边把进度存到这里，下次从这里继续
HelpTreeSvg = 图片写到哪里
HelpTreeDepth = 画几手，最多 700 个棋盘 [默认：不超过 100 个棋盘]
HelpServeHost = 监听地址；0.0.0.0 允许其他机器访问
HelpServePort = 端口；0 表示任选一个空闲端口
HelpServeData = 联网对局存放在哪里 [默认：数据目录]
HelpServeOpen = 在浏览器里打开
HelpServePublicUrl = 前面有代理时，玩家看到的地址

## The frame

HeadingUsage = 用法:{" "}
HeadingCommands = 命令
HeadingArguments = 参数
HeadingOptions = 选项
HeadingCommon = 通用选项
HelpHelp = 显示帮助
HelpVersion = 显示版本
AboutHelpCommand = 显示本帮助，或某个命令的帮助
DefaultIs = {" "}[默认：{ $value }]
ValuesAre = {" "}[可选：{ $values }]

## Wrong calls

InvalidValue = “{ $value }”不能用作 { $argument } 的值：{ $cause }
ValueMissing = { $argument } 需要一个值
UnexpectedArgument = 不认识参数“{ $argument }”
UnknownCommand = 没有“{ $command }”这个命令
ArgumentMissing = 缺少 { $argument }
ArgumentsConflict = { $argument } 不能和 { $other } 同时使用
ArgumentRepeated = { $argument } 重复了
UnexpectedValue = { $argument } 后面不能带值
ArgumentNotText = 有参数不是有效的 Unicode 文本
BadArguments = 无法理解这些参数
DidYouMean = { $cause }；是不是想输入 { $guess }？
TryHelp = 加上 --help 可以查看用法。
GiveOneOf = 可选的值有 { $values }
GiveCount = 请给出 1 到 { $most } 之间的整数
GiveNumber = 请给出不太大的非负整数
GiveSide = 请用 x、o，或 black、white 表示双方
GiveSeconds = 请给出 0 到 1e9 之间的秒数，例如 0.5
GivePlayer = 棋手可以是 human, { $levels }，.c、.cpp 或 .py 文件，proof:文件，或 "bot:命令"
GiveClock = 请给出“分钟+秒”，例如 5+3
GiveElo = 请给出 -1000 到 1000 之间的两个 Elo 分差，小的在前，例如 0,10
GiveSite = 请给出不带路径的网址，例如 https://games.example.org
HelpForce = 即使文件是输入，或里面有别的内容，也照样覆盖
HelpSolveShortest = 求出到终局的确切手数，以及这么长的一条变化
HelpSolveUnbounded = 证明无限棋盘上的必胜：胜方须在棋盘内连成线，对方可下在任何地方
GivePort = 请给出 0 到 65535 之间的端口

## Groups

HeadingPlay = 下棋
HeadingStudy = 研究对局和局面
HeadingProve = 证明胜负
HeadingLearn = 学习算法
HeadingBots = 让程序对弈
HeadingOther = 其他命令
HeadingLimits = 搜索的限度
AboutBackupCommand = 备份服务器的对局，运行时也可以
ExamplesBackup =
    示例：
      inarow backup games.sqlite3 --data /var/lib/inarow
HelpBackupFile = 备份写到哪个文件
HelpBackupData = 服务器的 --data [默认：数据目录]

## puzzle

AboutPuzzleCommand = 做题：题目都经过证明，也可以从自己的棋谱出题
ExamplesPuzzle =
    示例：
      inarow puzzle                        适合你的题
      inarow puzzle -g renju --theme vcf
      inarow puzzle --daily
      inarow puzzle --from my-games.sgf    实战中错过的胜机和防点
      inarow puzzle --list --json
HelpPuzzleId = 题目的编号或链接
HelpPuzzleTheme = 只做这个主题的题
HelpPuzzleDaily = 每日一题
HelpPuzzleFailed = 重做错题
HelpPuzzleFrom = 从这个文件里的局面或棋谱出题
HelpPuzzleList = 列出题目和答案
HelpPuzzleProve = 重新证明每道题的步数和全部正解
HelpPuzzleEvery = 与 --prove 同用：每 N 题只证明一题

## Preparation

HelpAnalyzeDistinct = 互相对称的点只列一个
HelpAnalyzeExclude = 不分析这些点，例如 h9,i9
HelpAnalyzeBalance = 按落子后局面的平衡程度排序
AboutExploreCommand = 查看一个局面在棋谱文件里的下法和胜负
ExamplesExplore =
    示例：
      inarow explore club.rif h8 h9 i9
      inarow explore club.rif --show 12 > game.sgf
HelpExploreShow = 把这个编号的对局输出为 SGF
HelpExploreFile = 棋谱文件，可以是任何能读取的格式

## A class

AboutGradeCommand = 对照完美下法给程序评分，并指出各自错在哪里
ExamplesGrade =
    示例：
      inarow grade mine.c
      inarow grade class/ --html results.html
HelpGradePlayers = 装着程序的文件夹、.c/.cpp/.py 文件、级别、"bot:命令"，或 Gomocup 引擎的路径
HelpGradeSamples = 抽考多少个局面（默认：12 格以内的棋盘考全部局面，否则考 200 个）
HelpHtml = 把成绩单写成一个网页，存到这里
HelpUnconfined = 不加限制，以你自己的全部权限运行源文件和文件夹里的程序
AboutStarterCommand = 输出一份机器人的起步代码
ExamplesStarter =
    示例：
      inarow starter c > mine.c
      inarow grade mine.c
HelpStarterLanguage = 使用的编程语言
