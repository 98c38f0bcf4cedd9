## The frame

NewGame = 新对局
MyGames = 我的对局
OtherLanguage = English
Mute = 静音
Unmute = 开声音
Help = 帮助
Quit = 退出
Start = 开始
Close = 关闭
Cancel = 取消

## The board

Board = 棋盘
Moves = 着法
Empty = 空
LastMove = 最后一手
WinningCell = 连成的棋子
LosingCell = 致负的棋子
Advised = 推荐
Confirm = 下在 { $cell }
Play = 落子
TypeCell = 输入坐标
Wins = { $count } 胜

## Commands

Undo = 悔棋
Rematch = 再来一局
OfferDraw = 求和
Resign = 认输
ReallyResign = 确定认输？
Accept = 同意
Decline = 拒绝
Withdraw = 撤回

## The study

First = 回到开局
Back = 上一手
Forward = 下一手
Last = 跳到最后一手
LookingAt = 第 { $ply } 手，共 { $count } 手。
Hint = 提示
Analysis = 分析
Review = 复盘
ShowLine = 看变化
TryAgain = 重下这一手
PlayOn = 从这里续下
InVariation = 变化第 { $ply } 手，共 { $count } 手。
InTheGame = 实战：{ $status }
Return = 回到主线
Study = 研究
Lines = 变化数
MoreLines = 多看一路
FewerLines = 少看一路
Graph = 每一手的形势
NextMoment = 下个要点
Promote = 提升变化
NextVariation = 切换变化
Comment = 注释
Annotate = 写入棋谱
Position = 局面
AsText = 文字
AsLink = 链接
Picture = 保存图片
Paste = 粘贴着法、棋盘、链接或棋谱
SetUp = 摆棋
Clear = 清空
Done = 完成
Colour = 换色
Turn = 换先走方
ChooseGame = 选择一局
OtherGames = 其他各局

## The lesson

Lesson = 算法演示
Searching = 搜索
Detecting = 判断胜负
Pruning = 剪枝
Table = 置换表
Symmetry = 对称
Run = 播放
Pause = 暂停
StepOver = 跳过分支
FirstStep = 第一步
StepBack = 上一步
NextStep = 下一步
LastStep = 最后一步
StepOf = 第 { $step } 步，共 { $count } 步
OfTotal = 共 { $count }

## Files and storage

CopyLink = 复制链接
Copied = 链接已复制。
Save = 保存
Download = 下载棋谱
Open = 打开
OpenRecord = 打开棋谱
Delete = 删除
ReallyDelete = 确定删除？
NoGames = 还没有对局。你下过的每一局都会保存在这里。
ByLink = 联网
GoBack = 回到对局：{ $game } · { $opponent }
NotSaved = 浏览器无法保存对局，关闭标签页后会丢失；如需保留请下载棋谱。
SeatNotSaved = 浏览器无法保存你的座位，座位已记在本页地址里，请不要把这个地址发给别人。
BadLink = 无法打开这个链接。{ $cause }

## Styles

Stones = 黑白棋子
StonesOrMarks = 棋子或符号
MoveNumbers = 手数
FlipRows = 翻转行号
RowsFromTop = 第 1 行在上
RowsFromBottom = 第 1 行在下
Forbidden = 禁手

## New game

Rule = 规则
Freestyle = 无禁手
ExactlyFive = 恰好五连
Renju = 连珠（有禁手）
Opening = 开局
FreeOpening = 自由开局
Swap2 = Swap2
Custom = 自定义
GameName = 棋种名
Width = 宽
Height = 高
Length = 连子数
Goal = 取胜形状
GoalLine = 达到或超过连子数
GoalExact = 恰好等于连子数
GoalSquare = 2×2 方块
Misere = 先连成的一方输
Opponent = 对手
WhoStarts = 谁先手
YourName = 你的昵称
FriendsName = 朋友的昵称
Clock = 计时

## The network

Invite = 邀请
SendLink = 把链接发给朋友，或让对方扫码
QrCode = 链接的二维码
OnlyHere =
    此链接只能在本机打开。要让别人加入，请运行
    inarow serve --host 0.0.0.0
TakeSeat = 入座
Waiting = 正在等待服务器……
Disconnected = 连接已断开，正在重连……
WorkerFailed = 计算程序出错，已自动重启；对局不受影响。
WorkerBroken = 试了三次，这一步仍然无法完成。
Working = 正在计算……
Unreachable = 无法连接服务器，正在重试……

## Punctuation

Sentence = { $clause }。

## Lists of games

ReallyGiveUpSeat = 确定永久放弃这个座位？
WithYourNotes = 这是“我的对局”里你自己的那一份，带有你的笔记。
