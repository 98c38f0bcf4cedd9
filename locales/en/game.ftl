## Choosing a game

FriendHere = Friend here
FriendByLink = Friend by link
TwoComputers = Two computers
You = You
NoClock = None
ClockName = { $minutes } min + { $increment } s a move
RuleWithOpening = { $rule } { $opening }

## Punctuation


## Rules, states and values

RuleRenju = Five wins. { $black } may make no double three, double four or overline.
ShapeSquare = fill a 2x2 square
ShapeExactLine = get exactly { $k } in a row
ShapeLine = get { $k } in a row
RuleMisere = The first to { $shape } loses.
RuleUsual = The first to { $shape } wins.
GameTicTacToe = Tic-tac-toe
Game4x4 = 4×4
GameGomoku = Gomoku
GameGomokuExact = Gomoku, exactly five
GameRenju = Renju
GameOtherRenju = { $width }×{ $height } renju
GameLine = { $width }×{ $height }, { $k } in a row
GameExactLine = { $width }×{ $height }, exactly { $k }
GameSquare = { $width }×{ $height } squares
GameMisere = { $name }, misère
FoulOverline = an overline
FoulDoubleFour = a double four
FoulDoubleThree = a double three
LevelRandom = Random
LevelHeuristic = Heuristic
LevelEasy = Easy
LevelMedium = Medium
LevelHard = Hard
LevelStrong = Strong
LevelExpert = Expert
LevelMaster = Master
LevelElite = Elite
LevelBest = Best
SidePlays = { $side } plays { $cell }.
SideThinks = { $side } is thinking…
SideToMove = { $side } to move.
SideWins = { $side } wins.
Draw = Draw.
DrawAgreed = Agreed. Draw.
Resigns = { $loser } resigns. { $winner } wins.
OutOfTime = { $loser } ran out of time. { $winner } wins.
Score = Score: { $first }, { $second }, drawn { $draws }.
WinsIn = wins in { $plies }
RatedWin = wins
LosesIn = loses in { $plies }
RatedLoss = loses
RatedDraw = draws
ProspectUnknown = The result is unknown: the search stopped before it had a proof.
ProspectDraw = Perfect play is a draw.
ProspectWin = { $winner } can force a win.
ProspectWinIn = { $winner } can force a win in { $plies }.
Prospect = { $mover } to move. { $verdict }
StatedDraw = The file says that it was drawn.
StatedResignation = { $side } won by resignation.
StatedTimeout = { $side } won on time.
StatedForfeit = { $side } won by forfeit.
StatedWin = The file says that { $side } won.

## Offers

DrawDeclined = { $side } declines the draw.
TakebackDeclined = { $side } declines the takeback.
RematchDeclined = { $side } declines the rematch.
DrawOffered = { $side } offers a draw.
TakebackOffered = { $side } asks to take back a move.
RematchOffered = { $side } wants a rematch.
YouOfferedDraw = You have offered a draw.
YouOfferedTakeback = You have asked to take back a move.
YouOfferedRematch = You have offered a rematch.
NoCoaching = the coach waits until the game is over

## Players

KindComputer = computer, { $level }
KindBot = bot
KindHuman = human
Guest = Guest
FreeSeat = Free seat
NamedBot = Bot · { $command }
NamedComputer = Computer · { $level }
NumberedPlayer = Player { $number }
NameOfYou = { $name } (you)
NameOfAbsent = { $name } (away)
Bot = Bot
NextToJoin = The next to join
YouWin = You win!
YouLose = You lose.
NameWins = { $name } wins!
YourChoice = Your choice.
YourMove = Your move.
OtherOpens = This time the other player opens.
YouSwapped = Sides are swapped: you are { $side } now.
SidesSwapped = Sides are swapped: { $name } is { $side } now.

## Swap2

Swap2Summary = Swap2 keeps the start fair: one player places three stones, and the other picks the colour that looks better.
Swap2Take = Take { $side }
Swap2Add = Add two
Swap2Choosing = Swap2: picking colours.
Swap2Stone = Swap2: stone { $number } of { $count }, { $side }.
Address = { $name }:{" "}
Swap2YouOpen = { $address }Nobody has a colour yet. Place three stones: { $black }, { $white }, { $black }. Your opponent then picks the colour that looks better, so keep it even.
Swap2YouRespond = { $address }Your opponent placed these stones, so you pick the colour that looks better. { $white } moves next. Unsure? Add two, and your opponent must pick.
Swap2YouAdd = { $address }Add two stones: { $white }, then { $black }. Your opponent then picks the colour that looks better, so keep it even.
Swap2YouChoose = { $address }Your opponent added two stones and did not pick, so you pick the colour that looks better. { $white } moves next.
Swap2Opens = Nobody has a colour yet. { $name } places three stones, and then the other player picks the colour that looks better.
Swap2Responds = { $name } now picks { $black } or { $white }, or adds two stones and leaves the pick to the other player.
Swap2Adds = { $name } adds two stones, and then the other player picks the colour that looks better.
Swap2Chooses = { $name } takes { $black } or { $white }.
Swap2YouTook = You took { $taken }.
Swap2TookLeavingYou = { $name } took { $taken }, so you are { $left }.
Swap2Took = { $name } took { $taken }.
Swap2NoHint = hints begin once the colours are picked

## Footnotes and lists of games

Watching = You are watching.
MoveCount = Moves: { $moves }
SummaryWon = You won
SummaryLost = You lost
SummaryDrawn = Drawn
SummaryYourMove = Your move
SummaryUnfinished = Unfinished, move { $moves }

## The sides, where they are stones

Black = Black
White = White
SummarySeries = { $result } ({ $games } games)
BothPassed = Draw: both sides have passed.
SidePasses = { $side } passes.
ScoreOf = { $name } ({ $side }) { $wins }
Freestyle = Five or more
ExactlyFive = Exactly five
WaitingForFriend = Waiting for your friend.
RoundNumber = Game { $number }.
