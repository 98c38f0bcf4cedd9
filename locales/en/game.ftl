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
Certificate = Certificate
NamedCertificate = Certificate · { $file }
NextToJoin = The next to join
YouWin = You win!
YouLose = You lose.
NameWins = { $name } wins!
YourChoice = Your choice.
YourMove = Your move.
OtherOpens = This time the other player opens.
YouSwapped = Sides are swapped: you are { $side } now.
SidesSwapped = Sides are swapped: { $name } is { $side } now.

## Opening rules

FreeOpening = Free
Taraguchi = Taraguchi-10
Soosyrv = Soosyrv-8
Yamaguchi = Yamaguchi
DirectOpening = { $name } (direct { $number })
IndirectOpening = { $name } (indirect { $number })
OpeningIs = Opening: { $name }.
TaraguchiSummary = Taraguchi-10 keeps the start fair: after each of the first five stones, the other player may take either colour.
SoosyrvSummary = Soosyrv-8 keeps the start fair: colours may be swapped after three stones and after four, and { $white } picks { $black }'s fifth stone from up to eight offers.
YamaguchiSummary = Yamaguchi keeps the start fair: one player places three stones and names how many fifth moves { $black } must offer { $white }. The other picks a colour.
RifSummary = RIF keeps the start fair: one player places three stones, the other picks a colour, and { $white } picks { $black }'s fifth stone from two offers.
SetSummary = The three stones of { $name } are on the board, and { $white } moves next.
OfferTen = Offer ten
StageStone = { $rule }: stone { $number }, { $side }.
StageSwap = { $rule }: picking colours.
StageDeclare = { $rule }: how many fifth moves?
StageOffer = { $rule }: offer { $number } of { $count }.
StageSelect = { $rule }: picking the fifth stone.
YouPlaceAtCentre = Place the first stone on the centre point.
YouPlaceInSquare = Place a stone for { $side } in the central { $size }×{ $size } square.
YouPlaceAnywhere = Place a stone for { $side }, anywhere.
YouPlaceThree = You place three stones, and your opponent then picks a colour.
SwapAfterEach = Nobody has a colour yet: after each of five stones, the other player picks one.
KeepItEven = Your opponent then picks a colour, so favour neither.
Burden = { $black } then offers places for stone 5, { $count } in all, and { $white } keeps the weakest.
YouSwapForNow = Pick a colour for now; it can change again. Whoever has { $side } places the next stone, and the other then picks.
YouSwapLast = Pick the colour that looks better: this is the last swap. { $side } moves next.
YouSwapOrOffer = Whoever takes { $black } places stone 5; the other then picks colours for good. Or Offer ten: be { $black }, mark ten places for stone 5, and your opponent keeps one.
YouDeclare = How many fifth moves must { $black } offer? { $white } keeps the weakest, so more is harder for { $black }. Your opponent then picks a colour.
YouOffer = Mark places for { $black }'s fifth stone ({ $left } to go), no two of them mirror images. Your opponent keeps the weakest. Undo takes one back.
YouSelect = Pick the numbered place that is worst for your opponent, { $black }: it becomes the fifth stone. Then you move.
PlacesOne = { $name } places a stone, and then the other player picks a colour.
PlacesFourth = { $name } places the fourth stone.
Declares = { $name } says how many fifth moves { $black } must offer.
Offers = { $name } is marking places for the fifth stone, { $count } in all.
Selects = { $name } picks the fifth stone from those that were offered.
TookForNow = { $name } took { $taken } for now.
RecordedRule = Opened by { $rule }.
RecordedSwaps = Swaps: { $swaps }.
Swapped = yes
Stayed = no
RecordedOffers = Fifth moves offered: { $cells }.
Swap2Summary = Swap2 keeps the start fair: one player places three stones, and the other picks the colour that looks better.
TakeSide = Take { $side }
Swap2Add = Add two
Address = { $name }:{" "}
Swap2YouOpen = Nobody has a colour yet. Place three stones: { $black }, { $white }, { $black }. Your opponent then picks the colour that looks better, so keep it even.
Swap2YouRespond = Your opponent placed these stones, so you pick the colour that looks better. { $white } moves next. Unsure? Add two, and your opponent must pick.
Swap2YouAdd = Add two stones: { $white }, then { $black }. Your opponent then picks the colour that looks better, so keep it even.
Swap2YouChoose = Your opponent added two stones and did not pick, so you pick the colour that looks better. { $white } moves next.
PlacesThree = Nobody has a colour yet. { $name } places three stones, and then the other player picks the colour that looks better.
Swap2Responds = { $name } now picks { $black } or { $white }, or adds two stones and leaves the pick to the other player.
Swap2Adds = { $name } adds two stones, and then the other player picks the colour that looks better.
Chooses = { $name } is choosing between { $black } and { $white }.
YouTook = You took { $taken }.
TookLeavingYou = { $name } took { $taken }, so you are { $left }.
Took = { $name } took { $taken }.
NoHintInOpening = hints begin once the opening is over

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

## More of the opening rules

KeptFifth = { $name } kept { $cell } as the fifth stone.
YouDeclareNext = You then name a number, and your opponent picks a colour, so favour neither.
AnotherPassDraws = { $side } has passed. Another pass now draws.
