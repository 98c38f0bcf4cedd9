## Bots

FaultUnstarted = it cannot be run: { $error }
FaultEnded = it ended without answering; it must answer every line that it is sent
FaultCrashed = it crashed, or closed its output
FaultHung = it did not answer in time
FaultFlooded = it flooded its output
FaultIllegal = "{ $reply }" is not a legal move
BotLoses = bot:{ $name } loses: { $cause }
ProofHasNoMove = the certificate has no move here: it plays only from its own position, only after its own moves, and in a win only for the winner
ProofOfOtherGame = { $name } is a certificate of { $own }, not of { $game }; add -g { $own }
ProofWithoutPassing = { $name } is about renju without passing, and cannot play; solve it again
ProofNoOpenings = a certificate plays from its own position, so it takes no opening
ProofStandIn = the certificate has no move here, so the level best plays for it
ProofNeedsPrefix = { $name } is a certificate; as a player it is proof:{ $name }
ProofNotResumed = { $cause }. A person plays that side; to play the certificate, add { $flag } proof:FILE
ProofOfOtherSide = { $name } proves a win for the other side, so give it with { $flag }
ProofsDiffer = certificates can meet only if all are draws from the same position
UnboundedNeedsRoom = {" "}From the empty board the winner needs room: try -g { $game }.
ProofNoGrade = a certificate has moves only for its own games, so it cannot be graded; inarow verify checks them all

## Other commands

AndMore = {" "}and { $more } more
EstimateIsNoProof = {"\u000A"}A figure with ~ is an estimate of the chances, not a proof.
DetectorsDisagree = the detectors disagree on { $game }
BenchHeads = {"  "}ns a check   speed      wins
TotalPositions = positions
TotalUpToSymmetry = {"  "}up to symmetry
TotalGames = games
TotalDraws = {"  "}draws
StatusCompleted = {" "}Completed: { $cells }.
StatusForbidden = {" "}Forbidden: { $cells }.
ReviewPlayers = : { $black } is { $x }, { $white } is { $o }
ReviewTitle = Game { $number }, { $rules }{ $players }
ProgressReview = reviewing: { $percent }%

## match and tournament

NeedsTwoPlayers = give exactly two players; a bot goes in quotes, as "bot:python3 mine.py"
UnknownPlayer = there is no file, folder or level ({ $levels }) called "{ $shown }"; give a command in quotes, as "bot:node mine.js"
EngineNeedsGomoku = if { $shown } is a bot, give its command, as "bot:python3 { $shown }"; a Gomocup engine plays five in a row, not { $game }, so for one add -g gomoku
CannotRun = cannot run { $shown }: { $error }
OpeningOfOtherGame = this is a position of { $game }; add -g { $game }
AtLineOfFile = { $name }, line { $number }: { $cause }
NoOpenings = { $name } holds no openings
OffsetOffBoard = { $x },{ $y } from the centre is off the { $width }x{ $height } board
GameForfeited = game { $number }: { $name } loses: { $cause }
SprtHigh = { $high } Elo rather than { $low }
SprtLow = { $low } Elo rather than { $high }
SprtUndecided = undecided
SprtReport = Sequential test: { $verdict } (evidence { $evidence } of ±{ $bound })
MatchScore = won { $wins }, drew { $draws }, lost { $losses } ({ $percent }%)
MatchReport =
    { $first } against { $second }: { $score }
    Elo difference { $elo } (95% interval { $low } to { $high })
NeedsPlayers = give { $least } to { $most_players } players
GamesDone = { $done } of { $games } games
StoppedAfter = stopped after { $done } of { $games } games
TableHeads = # Score Won Drew Lost Mistakes Forfeits Player
TableLegend = {"\u000A"}Mistakes: moves proved to give up a win or a draw, of those that the solver could judge.

## solve and verify

OnePositionOnly = --proof and --checkpoint take one position
NoCertificate = nothing is proved, so no certificate is written
LeftAsItIs = { $name }: { $cause }; it is left as it is
NoWinByFours = No win by fours was found.
NoWinByThreats = No win by threats was found.
NoUnboundedWin = No win on the endless grid was found.
OnEndlessGrid = { $prospect } That holds on the endless grid, and on every larger board.
CannotBeUnbounded = --unbounded needs a game won by three, four or five in a row, without fouls or misere; { $game } is not one
CellWins = {" "}{ $cell } wins.
CellDraws = {" "}{ $cell } draws.
CannotForceWin = {" "}The side to move cannot force a win.
SolutionLine = {" "}Line: { $line }.
Solution = { $prospect }{ $advice }{ $line } (positions: { $nodes }, time: { $seconds } s)
CertificateValid = The certificate is valid. { $game }: { $prospect }
CertificateInvalid = { $name } is not valid: line { $line }: { $reason }
ProgressSpent = { $seconds } s, { $nodes } positions
ProgressFirstMoves = { $spent }; { $done } of { $moves } first moves are settled
ProgressLaterMoves = { $spent }; after { $line }, { $done } of { $moves } moves are settled

## tree

MethodMinimax = plain minimax
MethodAlphaBeta = alpha-beta
MethodTable = with a table
MethodSymmetry = with symmetry
SearchCapped = The search is capped at { $horizon } plies; what lies beyond is unknown (?).
PictureCapped = The picture is capped at { $drawn } plies.
CannotWrite = cannot write { $name }: { $error }
PositionsVisited = Positions visited
TreeDraw = It is a draw.
TreeUnknown = The result is unknown.
TreeBestLine = { $result } Best line: { $moves }.
TreeTitle = Alpha-beta search of { $game }
TreeLegend = +1 { $black } wins, 0 draw, −1 { $white } wins, ≤ ≥ only a bound was needed. Green: the best line. Grey: pruned.
TreeCounts = Positions visited: { $counts }
LanguageTag = en

## Checkpoints

CheckpointForeign = this is not an inarow checkpoint
CheckpointTooNew = this checkpoint needs a newer inarow
CheckpointOfOther = this checkpoint was made for another position, or with another --only: { $other }
CheckpointDamaged = this checkpoint is damaged

## count

CountNeedsMemory = { $game } has too many positions to count within { $megabytes } MB; choose a smaller game or raise --memory
CountTooLarge = { $game } is too large to count; the limits are 64 cells and 2^128 games
CountStopped = the count was stopped

## Diagrams

DiagramLegend = X = Black, O = White
TotalWins = { $side } wins

## Why a search stopped

StoppedTime = {" "}The time ran out; --time allows more.
StoppedNodes = {" "}The positions ran out; --nodes allows more.
StoppedSignal = {" "}The search was interrupted.
StoppedMemory = {" "}The proof outgrew its memory; --memory allows more.
ShortestUnknown = {" "}The shortest win is not known.
CheckpointKept = { $name } was made with more memory and holds more than this run could keep, so it is left as it is; give a larger --memory to add to it
FileIsOutput = { $name } is also where the output goes; send that to another file
SideForfeits = { $side } forfeits: { $cause }
FaultExited = it crashed, with exit status { $code }
FaultKilled = it crashed, by signal { $signal }
WithoutPasses = { $game }, leaving out passes
FaultNoSuchCommand = its command was not found; on Windows, Python is usually py

## puzzle

PuzzleGreeting = Type a move such as b2, or: hint, solution, again, next, quit.
PuzzleNamed = Puzzle { $name }
PuzzlePromptNext = Enter for the next puzzle>{" "}
NoPuzzleInEntry = no puzzle was proved in entry { $number }
NoPuzzleOfId = no puzzle has that id; `inarow puzzle --list` shows them all
NoPuzzlesOfKind = there is no puzzle of that game and theme; the games are { $games }, and --from takes any
PuzzlesProved = Proved again: { $proved } of { $count }.
PuzzlesFlawed = these puzzles do not hold: { $ids }

## convert

LibraryIsBinary = a RenLib library is not text; send it to a file, as in `> book.lib`
StatusOpening = {" "}The opening is { $name }.
BotNoOpeningRule = a bot cannot play an opening rule
EngineOnlySwap2 = of the opening rules, another engine can be asked only for Swap2
ExploreHowToShow = To print one of them, add --show and its number.
