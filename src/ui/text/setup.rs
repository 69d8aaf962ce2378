//! The start screen, the roster and the settings.

phrases! {
    TAGLINE "Guess what the others will guess" "猜猜别人会猜多少";
    RANGE_WITHOUT_ENDS "above 0 and below 100" "大于 0 且小于 100";
    RANGE_WITH_ENDS "from 0 to 100" "0 到 100 之间（含两端）";
    RULE_WRITE_ONE "Everyone secretly writes a number {0}." "每人悄悄写一个{0} 的数。";
    RULE_WRITE_TWO "Everyone secretly writes two numbers {0}." "每人悄悄写两个{0} 的数。";
    RULE_G "G is {0} times the mean of all the numbers." "所有数的平均数乘以 {0}，就是黄金点 G。";
    RULE_SCORE "The nearest to G gains a point per player; the farthest loses {0}." "离 G 最近的人得分，有几人参加就得几分；最远的人扣 {0} 分。";
    RULE_SCORE_NO_PENALTY "The nearest to G gains a point per player." "离 G 最近的人得分，有几人参加就得几分。";
    WORKED_EXAMPLE "Say three players write 10, 20 and 60. The mean is 30, so G is {0}. Nearest: {1} ({2}). Farthest: {3} ({4})."
        "例如三个人分别写 10、20 和 60，平均数是 30，所以 G 是 {0}。最近：{1}（{2} 分）。最远：{3}（{4} 分）。";
    RULES_SUMMARY "G = {0} × the mean; {1} {1:number|numbers} each, {2}; the farthest loses {3}." "G = {0} × 平均数；每人 {1} 个数，{2}；最远者扣 {3} 分。";
    PLAY_NOW "Play now" "马上玩";
    PLAY_NOW_HINT "On your own, against ten computers" "一个人和十个电脑玩家对战";
    YOU "You" "你";
    SOLO_TITLE "Against the computers" "人机对战";
    SINGLE_FILE "Download the app as one file, for a USB stick" "下载单文件版，可放进 U 盘使用";

    NEW_GAME "New game" "新游戏";
    PLAYERS_HINT "One name a line, or paste a class list. Namesakes: add an ID after a comma." "每行一个名字，也可以粘贴班级名单。同名的人请在逗号后加上学号。";
    NO_NAMES_YET "No list? Start anyway, and players type their names as they come." "没有名单也可以开始，玩家上来时再输入名字。";
    NAMES_WITH_IDS "{0} {0:player|players} from {2} on, {1} with an ID" "{0} 位玩家（第一位是{2}），其中 {1} 人有学号或邮箱";
    ROUND_ESTIMATE "{0}: about {1} min a round, at {2} seconds a turn." "{0}：按每人 {2} 秒算，每轮约 {1} 分钟。";
    SUGGEST_TEAMS "That is slow. Play in teams of {0} with one name each, or collect numbers in a form and paste them."
        "这样比较慢。可以每 {0} 人一队、每队一个名字，或者用问卷收集数字后粘贴进来。";
    SUGGEST_FORM "That is too slow for one laptop. Collect numbers in a form or a chat and paste them, or play in teams."
        "一台电脑轮不过来。请用问卷或群聊收集数字后粘贴进来，或者分队来玩。";
    LINE_PROBLEM "Line {0}: {1}" "第 {0} 行：{1}";
    MORE_LINES "And {0} more." "另有 {0} 行。";
    MEND_NAMES_FIRST "Mend the lines listed under the names first." "请先修改名单下方列出的那几行。";
    TITLE "Title" "标题";
    DATED_TITLE "Game of {0}" "{0} 的游戏";
    ROUNDS "Rounds" "轮数";
    ORDER "Order" "顺序";
    ORDER_LIST "Down the list" "按名单顺序";
    ORDER_ANY "Whoever comes next" "谁先来谁先写";
    MORE_OPTIONS "More options" "更多选项";
    PRIVATE_SCREEN "Nobody else can see the screen: players may check what they typed" "别人看不到屏幕：允许玩家查看自己输入的数";
    START_WITH_PRACTICE "Begin with a practice round" "先来一轮练习";
    COMPUTER_OPPONENTS "Computer opponents" "电脑对手人数";
    START_GAME "Start game" "开始游戏";

    RULES "Rules" "规则";
    PRESET_GOLDEN_DOT "Golden Dot" "黄金点";
    PRESET_TWO_NUMBERS "Two numbers" "每人两个数";
    PRESET_TWO_THIRDS "Two-thirds" "三分之二";
    PRESET_CUSTOM "Custom" "自定义";
    MULTIPLIER "Multiplier" "系数";
    PENALTY "Penalty" "扣分";
    NUMBERS_EACH "Numbers each" "每人几个数";
    ALLOW_ENDS "Allow 0 and 100" "允许 0 和 100";

    ROSTER_EXPLAINED "Players can join, leave and return at any time. Past rounds stay as they were." "玩家随时可以加入、离开或返回，已结束的轮次不受影响。";
    ROSTER_NUMBER "No." "序号";
    ADD_PLAYER "Add players" "添加玩家";
    ADD_COMPUTER "Add a computer" "添加电脑玩家";
    NEW_NAMES "New names" "新玩家的名字";
    ADD "Add" "添加";
    LEAVE "Leave" "离开";
    RETURN "Return" "返回";
    HAS_LEFT "left" "已离开";
    HAS_ID "has an ID" "有学号或邮箱";
    ID_HINT "A student number or an email address. Optional." "可以不填。";
    SHOW_ID "Show or change the ID" "显示或修改学号、邮箱";
    MERGE "Merge" "合并";
    MERGE_WITH_WHOM "Who is the same person as {0}?" "谁和{0}是同一个人？";
    MERGE_QUESTION "Merge {0} into {1}?" "把{0}合并到{1}？";
    MERGE_EXPLAINED "The numbers and points of {0} go to {1}, in every round. This cannot be undone." "{0}在各轮的数字和得分都会归到{1}名下。此操作无法撤销。";

    THIS_GAME "This game" "本局游戏";
    SCORING "Scoring" "计分";
    USE_THESE_RULES "Use these rules" "改用这套规则";
    THIS_IS_PRACTICE "This round is practice, for no points" "本轮是练习，不计分";
    NEXT_IS_PRACTICE "The next round is practice, for no points" "下一轮是练习，不计分";
    ON_THE_WALL "On the wall" "投影";
    WINNERS_ONLY "Name only the winners" "只显示获胜者的名字";
    PROJECTOR_EXPLAINED "A second window shows progress and results, with no entry field. Drag it to the projector, and entry stays on the laptop."
        "第二个窗口只显示进度和结果，没有输入框。把它拖到投影屏幕上，输入仍在这台电脑上进行。";
    OPEN_PROJECTOR "Open projector window" "打开投影窗口";
    POPUP_BLOCKED "The browser blocked the window. Allow pop-ups for this page." "浏览器拦截了新窗口，请允许本页弹出窗口。";
    FILES "Files" "文件";
    HISTORY_CSV "History CSV" "历史记录 CSV";
    STANDINGS_CSV "Standings CSV" "排名 CSV";
    USE_SEMICOLONS "Semicolons and decimal commas in CSV files" "CSV 使用分号分隔、逗号作小数点";
    EXPORT_IS_EMPTY "No round is revealed yet, so the file has only its header." "还没有揭晓任何一轮，文件里只有表头。";
}
