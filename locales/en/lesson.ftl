## Win detectors

AboutScan = Goes through the eight lines, and leaves each at the first cell that fails. Only for 3×3.
AboutGeneral = Tries every cell as the start of a shape. For any board.
AboutIncremental = Looks outwards from the last move, since a new shape must pass through it. It needs a last move.
AboutMasks = One AND and one comparison test a whole shape. For up to 64 cells.
AboutFast = Up to 16 cells, the stones are an index into a table of answers. Beyond that, it shifts whole lines through the last move.
AboutBatch = Reads the whole board as one number, beside 31 other boards in the same instruction. For up to 16 cells.
DetectorUnsuited = This detector cannot judge this position.
DetectorQuestion = Has { $side } completed a shape? Each cell will show how often it has been read.
DetectorYes = Yes: { $side } has completed a shape.
DetectorNo = No: { $side } has not completed a shape.
CountReads = Reads
CountCells = Different cells
ReadsMany = Reads { $count } cells at once.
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
