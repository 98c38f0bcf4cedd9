//! The words that stand on controls, and the few that a front end must be able to say while it
//! cannot reach the service. The page is sent them all, and `{0}` marks a gap to fill.

use std::fmt::Display;

use serde::Serialize;

use crate::app::lang::Lang;

macro_rules! labels {
    ($($name:ident $english:literal $chinese:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Label { $($name),* }

        impl Label {
            pub const ALL: &[Label] = &[$(Label::$name),*];

            pub fn text(self, lang: Lang) -> &'static str {
                match (self, lang) {
                    $((Label::$name, Lang::En) => $english, (Label::$name, Lang::Zh) => $chinese,)*
                }
            }
        }
    };
}

impl Label {
    /// With its gaps filled.
    pub fn with(self, lang: Lang, values: &[&dyn Display]) -> String {
        let fill = |text: String, (at, value): (usize, &&dyn Display)| {
            text.replace(&format!("{{{at}}}"), &value.to_string())
        };
        values.iter().enumerate().fold(self.text(lang).to_owned(), fill)
    }
}

labels! {
    NewGame "New game" "新对局"
    MyGames "My games" "我的对局"
    OtherLanguage "中文" "English"
    Mute "Mute" "静音"
    Unmute "Unmute" "开声音"
    Help "Help" "帮助"
    Quit "Quit" "退出"
    Start "Start" "开始"
    Close "Close" "关闭"
    Cancel "Cancel" "取消"

    Board "Board" "棋盘"
    Moves "Moves" "着法"
    Empty "empty" "空"
    LastMove "last move" "最后一手"
    WinningCell "winning cell" "连成的棋子"
    LosingCell "losing cell" "致负的棋子"
    Advised "suggested" "推荐"
    Confirm "Play {0}" "下在 {0}"
    Play "Play" "落子"
    TypeCell "Type a cell" "输入坐标"
    Wins "won {0}" "{0} 胜"

    Undo "Undo" "悔棋"
    Rematch "Rematch" "再来一局"
    OfferDraw "Offer draw" "求和"
    Resign "Resign" "认输"
    ReallyResign "Really resign?" "确定认输？"
    Accept "Accept" "同意"
    Decline "Decline" "拒绝"
    Withdraw "Withdraw" "撤回"

    First "Go to the start" "回到开局"
    Back "Back" "上一手"
    Forward "Forward" "下一手"
    Last "Go to the last move" "跳到最后一手"
    LookingAt "Move {0} of {1}." "第 {0} 手，共 {1} 手。"
    Hint "Hint" "提示"
    Analysis "Analysis" "分析"
    Review "Review" "复盘"
    ShowLine "Show the line" "看变化"
    TryAgain "Try again" "重下这一手"
    PlayOn "Play on" "从这里续下"
    InVariation "Variation, move {0} of {1}." "变化第 {0} 手，共 {1} 手。"
    InTheGame "In the game: {0}" "实战：{0}"
    Return "Main line" "回到主线"
    Study "Study" "研究"
    Lines "Lines" "变化数"
    MoreLines "More lines" "多看一路"
    FewerLines "Fewer lines" "少看一路"
    Graph "Who stood better, move by move" "每一手的形势"
    NextMoment "Next moment" "下个要点"
    Promote "Promote" "提升"
    NextVariation "Other variation" "切换变化"
    Comment "Comment" "注释"
    Annotate "Annotate" "写入棋谱"
    Position "Position" "局面"
    AsText "As text" "文字"
    AsLink "As a link" "链接"
    Picture "Save a picture" "保存图片"
    Paste "Paste moves, a board, a link or a record" "粘贴着法、棋盘、链接或棋谱"
    SetUp "Set up" "摆棋"
    Clear "Clear" "清空"
    Done "Done" "完成"
    Colour "Colour" "换色"
    Turn "Turn" "换先走方"
    ChooseGame "Choose a game" "选择一局"
    OtherGames "Other games" "其他各局"

    Lesson "Lesson" "算法演示"
    Searching "Searching" "搜索"
    Detecting "Spotting a win" "判断胜负"
    Pruning "Pruning" "剪枝"
    Table "Table" "置换表"
    Symmetry "Symmetry" "对称"
    Run "Run" "播放"
    Pause "Pause" "暂停"
    StepOver "Skip branch" "跳过分支"
    FirstStep "First step" "第一步"
    StepBack "Step back" "上一步"
    NextStep "Next step" "下一步"
    LastStep "Last step" "最后一步"
    StepOf "Step {0} of {1}" "第 {0} 步，共 {1} 步"
    OfTotal "of {0}" "共 {0}"

    CopyLink "Copy link" "复制链接"
    Copied "The link is copied." "链接已复制。"
    Save "Save" "保存"
    Download "Download" "下载棋谱"
    Open "Open" "打开"
    OpenRecord "Open a record" "打开棋谱"
    Delete "Delete" "删除"
    ReallyDelete "Really delete?" "确定删除？"
    NoGames "No games yet. Every game that you play is kept here." "还没有对局。你下过的每一局都会保存在这里。"
    ByLink "by link" "联网"
    GoBack "Back to your game: {0} · {1}" "回到对局：{0} · {1}"
    NotSaved "This browser cannot store the game, so closing the tab will lose it. Download it to keep it." "浏览器无法保存对局，关闭标签页后会丢失；如需保留请下载棋谱。"
    SeatNotSaved "This browser cannot store your seat, so it is in this page's address. Keep that to yourself." "浏览器无法保存你的座位，座位已记在本页地址里，请不要把这个地址发给别人。"
    BadLink "This link cannot be opened. {0}" "无法打开这个链接。{0}"

    Stones "Stones" "黑白棋子"
    StonesOrMarks "Stones or marks" "棋子或符号"
    MoveNumbers "Numbers" "手数"
    FlipRows "Flip rows" "翻转行号"
    RowsFromTop "Row 1 at the top" "第 1 行在上"
    RowsFromBottom "Row 1 at the bottom" "第 1 行在下"
    Forbidden "forbidden" "禁手"

    Rule "Rule" "规则"
    Freestyle "Five or more" "无禁手"
    ExactlyFive "Exactly five" "恰好五连"
    Renju "Renju" "连珠（有禁手）"
    Opening "Opening" "开局"
    FreeOpening "Free" "自由开局"
    Swap2 "Swap2" "Swap2"
    Custom "Custom" "自定义"
    GameName "Its name" "棋种名"
    Width "Width" "宽"
    Height "Height" "高"
    Length "In a row" "连子数"
    Goal "Shape" "取胜形状"
    GoalLine "That many or more" "达到或超过连子数"
    GoalExact "Exactly that many" "恰好等于连子数"
    GoalSquare "A 2×2 square" "2×2 方块"
    Misere "Whoever completes it loses" "先连成的一方输"
    Opponent "Opponent" "对手"
    WhoStarts "Who starts" "谁先手"
    YourName "Your name" "你的昵称"
    FriendsName "Friend's name" "朋友的昵称"
    Clock "Clock" "计时"

    Invite "Invite" "邀请"
    SendLink "Send a friend this link, or show the code" "把链接发给朋友，或让对方扫码"
    QrCode "The link as a QR code" "链接的二维码"
    OnlyHere "It opens only on this computer. For others, run\ninarow serve --host 0.0.0.0" "此链接只能在本机打开。要让别人加入，请运行\ninarow serve --host 0.0.0.0"
    TakeSeat "Take the seat" "入座"
    Waiting "Waiting for the server…" "正在等待服务器……"
    Disconnected "Connection lost. Reconnecting…" "连接已断开，正在重连……"
    WorkerFailed "The computer player stopped working, and has been started again. Your game is intact." "计算程序出错，已自动重启；对局不受影响。"
    WorkerBroken "This could not be worked out, even at the third try." "试了三次，这一步仍然无法完成。"
    Working "Working…" "正在计算……"
    Unreachable "The server cannot be reached. Trying again…" "无法连接服务器，正在重试……"
}
