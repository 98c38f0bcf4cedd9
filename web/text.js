// The page's words, in English and Chinese. The coach's come from the server.

import { recall, remember } from "./storage.js";

/** @satisfies {Record<string, [string, string]>} */
const WORDS = {
  newGame: ["New game", "新对局"],
  otherLanguage: ["中文", "English"],
  mute: ["Mute", "静音"],
  unmute: ["Unmute", "开声音"],
  board: ["Board", "棋盘"],
  moves: ["Moves", "着法"],
  first: ["Go to the start", "回到开局"],
  back: ["One move back", "上一手"],
  forward: ["One move forward", "下一手"],
  last: ["Go to the last move", "跳到最后一手"],
  undo: ["Undo", "悔棋"],
  hint: ["Hint", "提示"],
  analysis: ["Analysis", "分析"],
  review: ["Review", "复盘"],
  rematch: ["Rematch", "再来一局"],
  showLine: ["Show the punishment", "看对方怎么惩罚"],
  nextInLine: ["Next move ({0}/{1})", "下一手（{0}/{1}）"],
  hideLine: ["Hide the line", "收起变化"],
  tryAgain: ["Try again", "从这里重下"],
  copyLink: ["Copy link", "复制链接"],
  copied: ["The link is copied.", "链接已复制。"],
  download: ["Download", "下载棋谱"],
  open: ["Open a record", "打开棋谱"],
  confirm: ["Play {0}", "下在 {0}"],

  "3x3-3": ["Tic-tac-toe", "井字棋"],
  "4x4-4": ["4×4", "4×4 四连"],
  "4x4-square": ["4×4 squares", "4×4 方块"],
  "5x5-4": ["5×5, 4 in a row", "5×5 四连"],
  "15x15-5": ["Gomoku", "五子棋"],
  custom: ["Custom", "自定义"],
  lineGoal: ["get {0} in a row", "连成 {0} 子"],
  exactGoal: ["get exactly {0} in a row", "恰好连成 {0} 子"],
  squareGoal: ["fill a 2×2 square", "占满一个 2×2 方块"],
  winningRule: ["The first to {0} wins.", "先{0}的一方获胜。"],
  losingRule: ["The first to {0} loses.", "先{0}的一方输。"],
  width: ["Width", "宽"],
  height: ["Height", "高"],
  length: ["In a row", "连子数"],
  goal: ["Shape", "取胜形状"],
  goalLine: ["That many or more", "达到或超过连子数"],
  goalExact: ["Exactly that many", "恰好等于连子数"],
  goalSquare: ["A 2×2 square", "2×2 方块"],
  misere: ["Whoever completes it loses", "先连成的一方输"],
  opponent: ["Opponent", "对手"],
  easy: ["Easy", "简单"],
  medium: ["Medium", "中等"],
  hard: ["Hard", "困难"],
  best: ["Best", "最强"],
  random: ["Random", "随机"],
  heuristic: ["Heuristic", "经验规则"],
  friend: ["Friend here", "同屏的朋友"],
  online: ["Friend by link", "邀请朋友"],
  computers: ["Two computers", "电脑对弈"],
  whoStarts: ["Who starts", "谁先手"],
  you: ["You", "你"],
  player: ["Player", "玩家"],
  computer: ["Computer · {0}", "电脑 · {0}"],
  start: ["Start", "开始"],
  close: ["Close", "关闭"],
  unfinished: ["Or go on with an unfinished game", "或者继续没下完的棋"],
  savedGame: ["{0}, move {1}", "{0}，第 {1} 手"],
  notSaved: ["This browser cannot remember the game, so a reload will lose it.", "浏览器无法保存对局，刷新后会丢失。"],

  wins: ["won {0}", "{0} 胜"],
  draws: ["Drawn games: {0}.", "和棋 {0} 局。"],
  yourMove: ["Your move.", "轮到你了。"],
  toMove: ["{0} to move.", "轮到 {0}。"],
  thinking: ["{0} is thinking…", "{0} 正在思考……"],
  shape: ["{0} wins.", "{0} 获胜。"],
  resignation: ["{1} resigns. {0} wins.", "{1} 认输，{0} 获胜。"],
  timeout: ["{1} ran out of time. {0} wins.", "{1} 超时，{0} 获胜。"],
  full: ["Draw.", "和棋。"],
  agreement: ["Agreed. Draw.", "双方同意和棋。"],
  lookingAt: ["Move {0} of {1}", "第 {0} 手，共 {1} 手"],
  played: ["{0} plays {1}.", "{0} 下在 {1}。"],
  empty: ["empty", "空"],
  lastMove: ["last move", "最后一手"],
  winningCell: ["winning cell", "连成的棋子"],
  advised: ["suggested", "推荐"],

  working: ["The coach is thinking…", "教练正在思考……"],
  winIn: ["wins in {0}", "{0} 手胜"],
  lossIn: ["loses in {0}", "{0} 手负"],
  win: ["wins", "必胜"],
  loss: ["loses", "必败"],
  draw: ["draws", "和棋"],
  estimate: ["estimate {0}", "估计 {0}"],
  proofLegend: ["Proved: W wins and L loses in that many moves; = draws.", "已证明：W 表示几手胜，L 表示几手负，= 表示和棋。"],
  estimateLegend: [
    "W, L and = are proved. ~0 (bad) to ~9 (good) are only estimates.",
    "W、L、= 已经证明；~0（差）到 ~9（好）只是估计。",
  ],
  signLegend: ["?? mistake · ?! slower · ~? looks like a mistake", "?? 错着 · ?! 欠紧凑 · ~? 估计是错着"],

  yourName: ["Your name", "你的昵称"],
  clock: ["Clock", "计时"],
  noClock: ["None", "不计时"],
  timeControl: ["{0} min + {1} s a move", "{0} 分钟，每手加 {1} 秒"],
  sendLink: ["Send a friend this link, or show the code", "把链接发给朋友，或让对方扫码"],
  qrCode: ["The link as a QR code", "链接的二维码"],
  onlyHere: [
    "It opens only here. For other devices, run\ninarow serve --host 0.0.0.0",
    "此链接只能在本机打开。要让别人加入，请运行\ninarow serve --host 0.0.0.0",
  ],
  takeSeat: ["Take the seat", "入座"],
  freeSeat: ["Free seat", "空位"],
  guest: ["Guest", "访客"],
  named: ["{0} (you)", "{0}（你）"],
  away: ["{0} (away)", "{0}（离线）"],
  watching: ["You are watching.", "你正在观战。"],
  offerDraw: ["Offer a draw", "求和"],
  resign: ["Resign", "认输"],
  reallyResign: ["Really resign?", "确定认输？"],
  accept: ["Accept", "同意"],
  decline: ["Decline", "拒绝"],
  drawOffer: ["{0} offers a draw.", "{0} 提议和棋。"],
  takebackOffer: ["{0} asks to take back a move.", "{0} 请求悔棋。"],
  rematchOffer: ["{0} wants a rematch.", "{0} 想再来一局。"],
  disconnected: ["Connection lost. Reconnecting…", "连接已断开，正在重连……"],
  badLink: ["This link cannot be opened. {0}", "无法打开这个链接。{0}"],
  unreachable: ["The server cannot be reached.", "无法连接服务器。"],
};

/** @typedef {keyof typeof WORDS} Word */

/** @type {"en" | "zh"} */
export let language = (recall("language") ?? navigator.language).startsWith("zh") ? "zh" : "en";

/**
 * @param {Word} word
 * @param {(string | number)[]} values
 */
export function t(word, ...values) {
  return WORDS[word][language === "zh" ? 1 : 0].replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  remember("language", language);
  translatePage();
}

export function translatePage() {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(/** @type {Word} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(/** @type {Word} */ (element.getAttribute("data-label"))));
  }
}

/** @param {string} game A game's full name, such as `7x6-4`. */
export function gameName(game) {
  return game in WORDS ? t(/** @type {Word} */ (game)) : game.split("-")[0].replace("x", "×");
}

/** @param {string} game */
export function rule(game) {
  const parts = game.split("-");
  const goal = parts[1] === "square" ? t("squareGoal") : t(parts.includes("exact") ? "exactGoal" : "lineGoal", parts[1]);
  return t(parts.includes("misere") ? "losingRule" : "winningRule", goal);
}

/**
 * One of the server's clauses as a sentence. A cell's name keeps its lower case.
 * @param {string} clause
 */
export function sentence(clause) {
  return clause.replace(/^[a-z](?=[a-z ])/, (initial) => initial.toUpperCase()) + (language === "zh" ? "。" : ".");
}
