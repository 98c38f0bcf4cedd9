## Win detectors

DetectorQuestion = Has { $side } completed a shape? Press › to take one step.
DetectorYes = Yes: { $side } has completed a shape.
DetectorNo = No: { $side } has not completed a shape.
CountReads = Reads
CountCells = Different cells
ReadsStone = Reads { $name }: { $side }.
ReadsEmpty = Reads { $name }: empty.

## Minimax

AboutValues = +1 is a win for { $x }, −1 for { $o }, and 0 a draw.
AboutPruning = {" "}{ $x } is sure of α elsewhere, and { $o } of β. ✂ is a pruned move, after which a value is only a bound: ≤ or ≥.
AboutSymmetry = {" "}↔ is a mirror image.
AboutHorizon = {" "}This board is too large to search out: the search stops after { $depth } moves, and ? means that it found no win.
CountPositions = Positions
CountPruned = Pruned
CountRecalled = From the table
CountMirrored = Mirror images
StepTries = { $side } tries { $cell }.{" "}
StepMaximises = { $side } looks for the move with the highest value.
StepMinimises = { $side } looks for the move with the lowest value.
StepMirrored = { $cell } is the mirror image of a move already tried, so it is skipped.
StepGameOver = { $tried }The game is over, and worth { $value }.
StepHorizon = { $tried }Nobody has won, and the search goes no deeper.
StepRecalled = { $tried }The table already knows this position: { $value }.
StepFinished = The search is finished. { $side } plays { $best }, and the position is worth { $value }.
StepFinishedOpen = The search is finished. At this depth it finds no win for either side.
StepCutOff = The moves that { $side } has tried show that this position's value is { $value }. { $other } is sure of at least as good elsewhere, so the rest cannot matter. Moves pruned: { $count }.
StepAllTried = All of { $side }'s moves are tried, and the best is worth { $value }
StepAllBounded = All of { $side }'s moves are tried. Some were cut short, so only a bound on the value is known: { $value }

## A detector's steps

AboutReadCounts = The small number in a cell says how often it has been read.
AboutBitNumbers = The small number in a cell says which bit stands for it. In a binary number, bit 0 is on the right.
NeedsThreeByThree = This method knows only the eight lines of 3×3. Choose that board.
NeedsLastMove = This method starts from the last move. Play one on the board.
Needs64Cells = One integer holds at most 64 cells. Choose a smaller board.
Needs16Cells = This method takes at most 16 cells. Choose a smaller board.
WorkLine = Line { $number } of 8
WorkStart = From
WorkDirection = Counting towards
WorkBehind = Is it the first of its run? Looking
WorkCounter = Counter
CountOf = { $count } of { $needed }
WorkDecimal = In decimal
WorkStillPossible = AND of all so far
MaskEqual = Shape { $number }: the AND equals the { $wanted }, so it is complete.
MaskDiffers = Shape { $number }: the AND differs from the { $wanted }.
TableLookUp = Reads entry { $index } of a table of { $count } answers.
ShiftLeavesBit = A bit is left, so a shape starts there.
ShiftLeavesNone = No bit is left, so there is no shape here.
NibbleLookUp = After these cells, { $count } of { $shapes } shapes are still possible.
