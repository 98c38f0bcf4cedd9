## Commands and their arguments

AboutProgram = Tic-tac-toe, gomoku and every k-in-a-row game between them
ExamplesProgram =
    Without a command, inarow plays.

    Examples:
      inarow                         play tic-tac-toe
      inarow -g gomoku -x best -o human
      inarow serve --open            play in the browser
      inarow analyze b2 b1           rate every move after b2 and b1
      inarow solve -g 4x4            who wins on 4x4?
AboutPlayCommand = Play against the computer or a friend
ExamplesPlay =
    Examples:
      inarow play -g 4x4-square
      inarow play -x best -o human     let the computer begin
      inarow play -o human b2 a1       two people go on from a position
      inarow play -o "bot:python3 mine.py"
      inarow play --resume             go on with the last unfinished game
AboutServeCommand = Serve the browser game, and network games
ExamplesServe =
    Examples:
      inarow serve --open              play in your browser
      inarow serve --host 0.0.0.0      let others on your network play too
AboutJoinCommand = Take a seat in a network game
ExamplesJoin =
    Examples:
      inarow join http://192.168.1.7:8080/g/k3v9q2m7x4tb --name Ann
      inarow join http://192.168.1.7:8080 -g gomoku      start a new game there
AboutReviewCommand = Grade every move of saved games, and say why
ExamplesReview =
    Examples:
      inarow review game.sgf --sgf annotated.sgf
      echo a1 b2 c3 c1 a3 a2 b3 | inarow review -
AboutConvertCommand = Rewrite saved games in another format
ExamplesConvert =
    Examples:
      inarow convert game.psq --to sgf > game.sgf
      inarow convert moves.txt -g gomoku --flip --to json
AboutTreeCommand = Draw a search tree, and count what pruning saves
ExamplesTree =
    Example:
      inarow tree X../.O./..X --svg tree.svg
AboutStatusCommand = Say whose turn it is, or who has won
ExamplesStatus =
    Examples:
      inarow status XOO/XOX/XXO
      inarow status --json - < positions.txt
AboutMoveCommand = Choose a move
ExamplesMove =
    Examples:
      inarow move X../.O./..X
      inarow move -g gomoku --time 5 h8 i9
HelpMoveLevel = How well to play; or proof:FILE, to follow a certificate
AboutSolveCommand = Prove who wins, and give a move that keeps the result
ExamplesSolve =
    Examples:
      inarow solve -g 4x4
      inarow solve -g 6x5-4 --time 10 c3 d3
      inarow solve -g gomoku --only threats h8 a1 i8 a3 h9 o15
      inarow solve -g 8x8-5 --proof 8x8.proof --checkpoint 8x8.work
AboutVerifyCommand = Check a certificate, trusting only the rules
ExamplesVerify =
    Example:
      inarow solve -g 7x7-5 --proof 7x7.proof && inarow verify 7x7.proof
HelpVerifyFile = What `solve --proof` wrote; - reads stdin
AboutAnalyzeCommand = Give the value and the distance of every legal move
ExamplesAnalyze =
    Examples:
      inarow analyze b2 b1
      inarow analyze -g gomoku --lines 3 h8 h9 i9
      inarow analyze -g 4x4-3-misere --json
AboutCountCommand = Count all the positions and games
ExamplesCount =
    Examples:
      inarow count
      inarow count -g 4x4 --memory 256
AboutBenchCommand = Time the win detectors on the same million boards
ExamplesBench =
    Examples:
      inarow bench                   3x3, 4x4, 4x4-square and gomoku
      inarow bench -g 4x3-3 --json
AboutMatchCommand = Play a series between two levels, bots or Gomocup engines
ExamplesMatch =
    Examples:
      inarow match hard medium -g gomoku
      inarow match "bot:python3 mine.py" best --save games.sgf
      inarow match best ./pbrain-other -g gomoku --games 200 --openings openings.txt

    Source files and folders are confined. A "bot:" command or an engine can do all that you can.
AboutTournamentCommand = Play a round robin, and count each player's mistakes
ExamplesTournament =
    Examples:
      inarow tournament class/ best --html results.html
      inarow tournament "bot:python3 ann.py" "bot:node bo.js" medium --save games.sgf --csv table.csv

    Source files and folders are confined. A "bot:" command or an engine can do all that you can.
AboutEngineCommand = Speak the Gomocup protocol on stdin and stdout
ExamplesEngine = A copy of this program whose name starts with pbrain- does the same.
AboutCompletionsCommand = Print a shell's completion script
ExamplesCompletions =
    Example:
      inarow completions bash > ~/.local/share/bash-completion/completions/inarow
HelpCompletionsShell = The shell
HelpGame = WxH, then any of -K, -square, -exact, -renju, -misere; or gomoku, or renju [default: 3x3]
HelpFirst = Who made the first move: x or black, o or white [default: x]
HelpToMove = Take the board as a free set-up, with any numbers of stones and this side to move
HelpRows = Which end is row 1, in every cell typed or printed [default: bottom at five in a row; top otherwise, and with --json]
HelpSeed = Make every random choice repeatable
HelpJson = Print one JSON object a line, in English
HelpLang = The language [default: the locale's]
HelpPlain = Play line by line
HelpAscii = Draw the full-screen board with ASCII characters only
HelpOpening = An opening rule: swap2, or for renju taraguchi-10, soosyrv-8, yamaguchi or rif. Or one of the 26 openings, such as kagetsu
HelpPositionWords = Moves (b2 a1) or a board (XO./.X./...); - reads one a line from stdin [default: empty]
HelpPositionFile = Take the end of each game in a record, or a pasted board; - reads stdin
HelpRecordFile = SGF, PSQ, move lists or another record; - reads stdin
HelpRecordSkipI = The move list's columns go h, j, k
HelpTime = Time for each position, or for a whole review [default: 1 to play or move, 10 to analyze, 0.1 in a match, no limit to solve]
HelpNodes = Stop after about this many positions; with one thread the answer is the same on every machine
HelpThreads = Threads to search with; one is deterministic [default: all cores; 1 in a match]
HelpMemory = The ceiling on the search tables, which grow only as needed [default: half of the machine's, and but for solve at most 1024]
HelpNetwork = A trained network, in place of the built-in one; in a match or tournament, for the first player only
HelpAnalyzeLines = Search the best N moves deeply, and give their lines [default: 5; with --json, estimate every move]
HelpConvertTo = The format to write [default: sgf]
HelpConvertFlip = Mirror top and bottom
HelpJoinUrl = A game's link, or a server's address to start a new game there
HelpJoinName = The name that others see
HelpJoinWatch = Watch, and leave a free seat free
HelpJoinClock = For a new game, a clock: minutes, and seconds added for each move, such as 5+3
HelpPlayX = Who plays X: human, a level from easy to best, proof:FILE, or "bot:COMMAND" [default: human]
HelpPlayO = Who plays O [default: best]
HelpPlayResume = Go on with the last unfinished game, or the last of the kind that -g names
HelpPlayLoad = Study an SGF, PSQ or other record; go on with it if it is our save, or with -x, -o or --plain
HelpReviewSgf = Also write the games here, with the coach's comments and lines
HelpMatchPlayers = Two players: each a level, a .c, .cpp or .py file, "bot:COMMAND", proof:FILE, or a Gomocup engine's path
HelpMatchGames = How many games to play [default: 100, or with --sprt until it decides]
HelpMatchSprt = Stop once it is clear which of two Elo differences is nearer the truth, such as 0,10
HelpMatchParallel = How many games to play at once
HelpSeriesOpenings = Positions to start from, one a line [default: random ones; in a tournament, first the empty board]
HelpSeriesSave = Add each game to this SGF file as it ends
HelpTournamentPlayers = Two to 200 players: a folder of programs, a .c, .cpp or .py file, a level, "bot:COMMAND", proof:FILE, or a Gomocup engine's path
HelpTournamentGames = How many games each pair plays
HelpTournamentParallel = How many games to play at once [default: one for each core, up to 4]
HelpTournamentCsv = Write the table here, as CSV
HelpSolveOnly = Look only for a win by fours (VCF) or by threats (VCT)
HelpSolveProof = Write a certificate of the value, which `verify` checks; compressed if FILE ends in .zst
HelpSolveCheckpoint = Save the work here as it goes, and go on from it
HelpTreeSvg = Where to write the picture
HelpTreeDepth = How many plies to draw, up to 700 boards [default: up to 100 boards]
HelpServeHost = The address to listen on; 0.0.0.0 lets other machines in
HelpServePort = The port; 0 picks a free one
HelpServeData = Where to keep network games [default: the data folder]
HelpServeOpen = Open the game in a browser
HelpServePublicUrl = The address that players see, when a proxy stands in front

## The frame

HeadingUsage = Usage:{" "}
HeadingCommands = Commands
HeadingArguments = Arguments
HeadingOptions = Options
HeadingCommon = Common options
HelpHelp = Print help
HelpVersion = Print version
AboutHelpCommand = Print this help, or a command's
DefaultIs = {" "}[default: { $value }]
ValuesAre = {" "}[possible values: { $values }]

## Wrong calls

InvalidValue = invalid value '{ $value }' for '{ $argument }': { $cause }
ValueMissing = '{ $argument }' needs a value
UnexpectedArgument = unexpected argument '{ $argument }'
UnknownCommand = there is no command '{ $command }'
ArgumentMissing = { $argument } must be given
ArgumentsConflict = '{ $argument }' cannot be used with '{ $other }'
ArgumentRepeated = '{ $argument }' is given twice
UnexpectedValue = '{ $argument }' takes no value
ArgumentNotText = an argument is not Unicode text
BadArguments = these arguments cannot be understood
DidYouMean = { $cause }; did you mean '{ $guess }'?
TryHelp = For more, add --help.
GiveOneOf = give one of { $values }
GiveCount = give a whole number from 1 to { $most }
GiveNumber = give a whole number that is neither negative nor too large
GiveSide = the sides are x and o, or black and white
GiveSeconds = give seconds from 0 to 1e9, such as 0.5
GivePlayer = the players are human, { $levels }, a .c, .cpp or .py file, proof:FILE, and "bot:COMMAND"
GiveClock = give minutes+seconds, such as 5+3
GiveElo = give two Elo differences from -1000 to 1000, the lower first, such as 0,10
GiveSite = give a site without a path, such as https://games.example.org
HelpForce = Replace a file even if it is an input, or holds something else
HelpSolveShortest = Find the exact number of single moves to the end, and a line of that length
HelpSolveUnbounded = Prove a win on the endless grid: the winner keeps its line on the board, and the other side may play anywhere
GivePort = give a port from 0 to 65535

## Groups

HeadingPlay = To play
HeadingStudy = To study a game or a position
HeadingProve = To prove who wins
HeadingLearn = To learn how a program plays
HeadingBots = To let programs play
HeadingOther = Other commands
HeadingLimits = How much to search
AboutBackupCommand = Copy a server's games, even while it runs
ExamplesBackup =
    Example:
      inarow backup games.sqlite3 --data /var/lib/inarow
HelpBackupFile = Where to write the copy
HelpBackupData = The server's --data [default: the data folder]

## puzzle

AboutPuzzleCommand = Solve proved puzzles, or take them from your own games
ExamplesPuzzle =
    Examples:
      inarow puzzle                        puzzles at your level
      inarow puzzle -g renju --theme vcf
      inarow puzzle --daily
      inarow puzzle --from my-games.sgf    the wins and defences that were missed
      inarow puzzle --list --json
HelpPuzzleId = A puzzle, by its id or its link
HelpPuzzleTheme = Only puzzles of this theme
HelpPuzzleDaily = Today's puzzle
HelpPuzzleFailed = The puzzles that you have failed
HelpPuzzleFrom = Take the puzzles from this file's set-ups or games
HelpPuzzleList = List the puzzles with their solutions
HelpPuzzleProve = Prove each puzzle's length and solutions again
HelpPuzzleEvery = With --prove, only one puzzle in N

## Preparation

HelpAnalyzeDistinct = List one of each set of mirror images
HelpAnalyzeExclude = Leave these cells out, as in h9,i9
HelpAnalyzeBalance = Rank the moves by how even they leave the game
AboutExploreCommand = See what was played from a position in a file's games
ExamplesExplore =
    Examples:
      inarow explore club.rif h8 h9 i9
      inarow explore club.rif --show 12 > game.sgf
HelpExploreShow = Print the game of this number as SGF
HelpExploreFile = A file of games, in any format that can be read

## A class

AboutGradeCommand = Grade programs against perfect play, and say what each gets wrong
ExamplesGrade =
    Examples:
      inarow grade mine.c
      inarow grade class/ --html results.html
HelpGradePlayers = A folder of programs, a .c, .cpp or .py file, a level, "bot:COMMAND", or a Gomocup engine's path
HelpGradeSamples = Ask in so many positions (by default all of a game of up to 12 cells, or else 200)
HelpHtml = Write one page of results here
HelpUnconfined = Run source files and folders with all your own rights
AboutStarterCommand = Print a bot to begin from
ExamplesStarter =
    Example:
      inarow starter c > mine.c
      inarow grade mine.c
HelpStarterLanguage = Its language
