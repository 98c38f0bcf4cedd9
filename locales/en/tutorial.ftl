## The chapters of Learn

HasSomeoneWon = Has someone won?
WhatToPlay = What should I play?
TitleScan = Check all eight lines
AboutScan =
    A 3×3 board has three rows, three columns and two diagonals. Go through them, count the player’s marks on each, and leave a line at the first cell that is not theirs.
    This is the method that everyone writes first. It is plainly right, so the faster ones are tested against it.
TitleGeneral = Any size of board
AboutGeneral =
    It is tempting to check only whole rows, whole columns and the two long diagonals. That fails once the line to win is shorter than the board: the first example is won on a short diagonal.
    So try every cell as the start of a run, and count in four directions. A stone with a neighbour behind it is no start, so each run is counted once.
TitleIncremental = Only the last move
AboutIncremental =
    Nobody had won before the last move, so a new line must pass through it. Start the counter at 1, and count outwards both ways along each of its four lines.
    The work no longer grows with the board. Try gomoku here and in the chapter before, and compare the reads.
TitleMasks = Bits and masks
AboutMasks =
    Give each cell a bit, and one side’s stones become one integer. So does each winning line, and that integer is called its mask.
    In C, (stones & mask) == mask then tests a whole line at once. All the masks are tried, since that is quicker than deciding to stop.
TitleFast = Work it out beforehand
AboutFast =
    Nine bits have only 512 values. Work out the answer for each once, and a check is one look into an array. That serves up to 16 cells.
    A larger board keeps an integer for each row, column and diagonal. ANDing one with itself, shifted by a cell, shortens every run by a stone, so only a long enough run leaves a bit. Choose gomoku to see that.
TitleBatch = Many boards at once
AboutBatch =
    Cut the integer into nibbles of four bits. A table of 16 bytes says, for each value of a nibble, which of eight lines it still allows: one bit a line. A line is complete if every nibble allows it.
    So small a table fits into a register, where one vector instruction looks up 32 boards together. One of them is shown here.
TitleMinimax = Minimax
AboutMinimax =
    Rules of thumb, such as “win, else block, else take a corner”, can be trapped. Minimax needs no rules. A finished game is worth +1 if X has won, −1 if O has, and 0 if it is drawn.
    Any other position is worth its best move, where best means highest for X and lowest for O. Trying every move down to the end plays perfectly, but from the empty board it visits 549,946 positions.
TitleAlphaBeta = Alpha-beta pruning
AboutAlphaBeta =
    Stop looking at a move once it is known to be no better than one already in hand. α is the most that X is sure of so far, and β the least that O is. When α reaches β, one of them will avoid this position, so its other moves are pruned: never tried.
    The value at the top stays the same, and the empty board takes 18,297 positions.
TitleTable = A table of positions
AboutTable =
    a1 b2 c3 and c3 b2 a1 lead to the same position. A table remembers what was found out about each, so that none is searched twice.
    After pruning, that may be only a bound, such as “at least 0”, and the table must say so. The empty board now takes 4,793 positions.
TitleMirrors = Symmetry
AboutMirrors =
    A board that is turned or mirrored has the same value, so up to eight images can share one entry of the table. The empty board now takes 1,061 positions.
    Clear the board, and try each switch alone. Which saves most? Why does symmetry save more beside a table?
