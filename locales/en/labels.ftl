## The frame

NewGame = New game
MyGames = My games
OtherLanguage = 中文
Mute = Mute
Unmute = Unmute
Help = Help
Quit = Quit
Start = Start
Close = Close
Cancel = Cancel

## The board

Board = Board
Moves = Moves
Empty = empty
LastMove = last move
WinningCell = winning cell
LosingCell = losing cell
Advised = suggested
Confirm = Play { $cell }
Play = Play
TypeCell = Type a cell
Wins = won { $count }

## Commands

Undo = Undo
Rematch = Rematch
OfferDraw = Offer draw
Resign = Resign
ReallyResign = Really resign?
Accept = Accept
Decline = Decline
Withdraw = Withdraw

## The study

First = Go to the start
Back = Back
Forward = Forward
Last = Go to the last move
LookingAt = Move { $ply } of { $count }.
Hint = Hint
Analysis = Analysis
Review = Review
ShowLine = Show the line
TryAgain = Try again
PlayOn = Play on
InVariation = Variation, move { $ply } of { $count }.
InTheGame = In the game: { $status }
Return = Main line
Study = Study
Lines = Lines
MoreLines = More lines
FewerLines = Fewer lines
Graph = Who stood better, move by move
NextMoment = Next moment
Promote = Promote
NextVariation = Other variation
Comment = Comment
Annotate = Annotate
Position = Position
AsText = As text
AsLink = As a link
Picture = Save a picture
Paste = Paste moves, a board, a link or a record
SetUp = Set up
Clear = Clear
Done = Done
Colour = Colour
Turn = Turn
ChooseGame = Choose a game
OtherGames = Other games

## The lesson

Lesson = Lesson
Searching = Searching
Detecting = Spotting a win
Pruning = Pruning
Table = Table
Symmetry = Symmetry
Run = Run
Pause = Pause
StepOver = Skip branch
FirstStep = First step
StepBack = Step back
NextStep = Next step
LastStep = Last step
StepOf = Step { $step } of { $count }
OfTotal = of { $count }

## Files and storage

CopyLink = Copy link
Copied = The link is copied.
Save = Save
Download = Download
Open = Open
OpenRecord = Open a record
Delete = Delete
ReallyDelete = Really delete?
NoGames = No games yet. Every game that you play is kept here.
ByLink = by link
GoBack = Back to your game: { $game } · { $opponent }
NotSaved = This browser cannot store the game, so closing the tab will lose it. Download it to keep it.
SeatNotSaved = This browser cannot store your seat, so it is in this page's address. Keep that to yourself.
BadLink = This link cannot be opened. { $cause }

## Styles

Stones = Stones
StonesOrMarks = Stones or marks
MoveNumbers = Numbers
FlipRows = Flip rows
RowsFromTop = Row 1 at the top
RowsFromBottom = Row 1 at the bottom
Forbidden = forbidden

## New game

Rule = Rule
Freestyle = Five or more
ExactlyFive = Exactly five
Renju = Renju
Opening = Opening
FreeOpening = Free
Swap2 = Swap2
Custom = Custom
GameName = Its name
Width = Width
Height = Height
Length = In a row
Goal = Shape
GoalLine = That many or more
GoalExact = Exactly that many
GoalSquare = A 2×2 square
Misere = Whoever completes it loses
Opponent = Opponent
WhoStarts = Who starts
YourName = Your name
FriendsName = Friend's name
Clock = Clock

## The network

Invite = Invite
SendLink = Send a friend this link, or show the code
QrCode = The link as a QR code
OnlyHere =
    It opens only on this computer. For others, run
    inarow serve --host 0.0.0.0
TakeSeat = Take the seat
Waiting = Waiting for the server…
Disconnected = Connection lost. Reconnecting…
WorkerFailed = The computer player stopped working, and has been started again. Your game is intact.
WorkerBroken = This could not be worked out, even at the third try.
Working = Working…
Unreachable = The server cannot be reached. Trying again…

## Punctuation

Sentence = { $clause }.

## Lists of games

ReallyGiveUpSeat = Give up your seat for good?
WithYourNotes = This is your own copy, with your notes, from My games.
