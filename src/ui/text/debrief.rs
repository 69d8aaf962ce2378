//! The debrief and the sandbox.

phrases! {
    PRINT_REPORT "Print report" "打印报告";
    REPORT_HEADING "Golden Dot · {0} · printed {1} · {2}" "黄金点游戏 · {0} · 打印于 {1} · {2}";
    SHOW_TABLE "Show as a table" "以表格显示";

    G_AFTER_ONE "G was {0} in the first round" "第一轮的 G 是 {0}";
    G_FELL "G fell from {0} to {1} in {2} rounds" "{2} 轮之间，G 从 {0} 降到了 {1}";
    G_ROSE "G rose from {0} to {1} in {2} rounds" "{2} 轮之间，G 从 {0} 升到了 {1}";
    G_LEVEL "G began at {0} and was {1} after {2} rounds" "G 从 {0} 开始，{2} 轮之后是 {1}";
    G_WENT_DOWN "It went down {0} {0:time|times} out of {1}. " "{1} 次变化中有 {0} 次下降。";
    G_CAPTION "{0}Gold is G, and each grey dot is a number; {1}." "{0}金色是 G，每个灰点是一个数；{1}。";
    ON_LOG_SCALE "log scale" "对数刻度";
    ON_LINEAR_SCALE "linear scale" "线性刻度";
    LOG_SCALE "Log scale" "对数刻度";
    G_IN_ROUND "Round {0}: G = {1}." "第 {0} 轮：G = {1}。";
    NOTE_LIFTED "one {0} lifted G in round {1}" "第 {1} 轮，一个 {0} 抬高了 G";
    NOTE_SANK "one {0} lowered G in round {1}" "第 {1} 轮，一个 {0} 拉低了 G";

    CHOOSE_PLAYER "Choose a player" "选择玩家";
    PLAYER_ABOVE_G "{0} aimed too high {1} {1:time|times} out of {2}" "{0}：{2} 次中有 {1} 次高于 G";
    PLAYER_CAPTION "Gold is G, and the dashed line is this player; {0}." "金色是 G，虚线是这位玩家；{0}。";
    RACE "The race for points" "积分走势";
    LEADS_WITH "{0} {1:leads|lead} the race with {2} {2:point|points}" "{0}以 {2} 分领先";
    RACE_CAPTION "The leading players' totals after each round." "排名靠前的玩家在每一轮之后的总分。";

    DEPTH "Steps ahead" "思考步数";
    NUMBERS "Numbers" "个数";
    STEP_COUNT "{0} {0:step|steps}" "{0} 步";
    STEPS_OR_MORE "{0} steps or more" "{0} 步及以上";
    STEP_0 "0 steps" "0 步";
    STEP_1 "1 step" "1 步";
    STEP_2 "2 steps" "2 步";
    STEP_3 "3 steps" "3 步";
    STEP_4 "4 or more" "4 步及以上";
    STEP_ABOUT "{0} · about {1}" "{0} · 约 {1}";
    STEP_ABOUT_OR_MORE "{0} · about {1} or more" "{0} · 约 {1} 或更大";
    COMMONEST_STEP "In round {0}, {2} of {3} thought {1} ahead" "第 {0} 轮，{3} 个数中有 {2} 个想了 {1}";
    STEP_CAPTION "Each step is one more “but they will think of that too”." "每多一步，就是多想一次“可别人也会这么想”。";
    EARLIER_ROUND "Steps in the round before" "上一轮的思考步数";
    FOLLOWING_ROUND "Steps in the round after" "下一轮的思考步数";
    OVERALL_STEP "Over the game, {0}% of numbers were {1} ahead" "整局来看，{0}% 的数字想了 {1}";
    STEPS_BY_ROUND_CAPTION "Steps ahead, by round. They count from 50 in round 1, then from the last mean (Nagel 1995)." "各轮的思考步数。第 1 轮从 50 算起，之后从上一轮的平均数算起（Nagel，1995）。";
    NO_STEPS "Every step leads to the same number here, so steps cannot be counted." "这里每一步都得到同一个数，因此无法计算步数。";

    WHY_HEADING_FALLS "Why G sinks" "G 为什么会下降";
    WHY_HEADING_RISES "Why G climbs" "G 为什么会上升";
    WHY_HEADING_LEVEL "Why G can settle anywhere" "G 为什么可以停在任何地方";
    CHAIN_EXPLAINED "If everyone picks blindly, the mean is 50, so write {0}. But if they all see that, write {1}. {2}" "如果大家都随便写，平均数是 50，那就该写 {0}。可如果大家都想到了这一点，就该写 {1}。{2}";
    CHAIN_FALLS "Go on like this, and you end at 0." "这样一直想下去，最后会得到 0。";
    CHAIN_RISES "Go on like this, and you end at 100." "这样一直想下去，最后会得到 100。";
    CHAIN_STAYS "With a multiplier of 1, G is the mean itself. The best number is whatever the room will write, so any shared guess holds."
        "系数是 1 时，G 就是平均数。最好的数就是大家会写的数，所以任何共同的猜测都能维持下去。";
    ONE_STEP_AHEAD "Yet the end of the chain seldom wins, because the room stops after a step or two. The winner is one step ahead of the room, and no further."
        "但想到底的人很少获胜，因为大多数人只想一两步。赢家只比大家多想一步，不会更多。";

    NO_SPOILERS "No spoilers" "没有人搅局";
    SPOILER_COUNT "{0} {0:round had|rounds had} a spoiler" "有 {0} 轮出现了搅局的数";
    SPOILER_DEFINED "A spoiler is a farthest number without which G would be over 20% different." "搅局的数是指：去掉这个最远的数，G 会相差 20% 以上。";
    SPOILER_STORY "Round {0}: {1} wrote {2}, which moved G from {3} to {4}. " "第 {0} 轮：{1}写了 {2}，使 G 从 {3} 变成 {4}。";
    SOMEONE_ELSE "Another player" "另一位玩家";
    SPOILER_OTHER_WINNER "{0} would have won." "否则获胜的是{0}。";
    SPOILER_SAME_WINNER "{0} would still have won." "即使没有它，获胜的仍是{0}。";

    ROOM_MEAN_WAS "This room's first mean was {0}" "本场第一轮的平均数是 {0}";
    PUBLISHED_CAPTION "Beside published first rounds of the two-thirds game." "与已发表的“三分之二”游戏第一轮结果对比。";
    WHO_PLAYED "Who played" "参加者";
    THIS_ROOM "This room" "本场";
    NAGEL_LAB "Nagel's 1995 lab (67 players)" "Nagel 1995 年实验（67 人）";
    FT_READERS "Financial Times readers" "《金融时报》读者";
    SPEKTRUM_READERS "Spektrum readers" "Spektrum 杂志读者";
    EXPANSION_READERS "Expansión readers" "Expansión 报读者";

    SANDBOX "Sandbox" "沙盒";
    SANDBOX_EXPLAINED "Let computers play, and see what a crowd does to G. This page's link repeats the run." "让电脑玩家对局，看不同的人群会把 G 带向哪里。本页的链接可以重现这次模拟。";
    CROWD "Crowd" "人群";
    CROWD_CAREFUL "Careful reasoners" "认真推理的人";
    CROWD_PLAYFUL "A playful crowd" "爱玩闹的人";
    CROWD_SPOILERS "Reasoners with spoilers" "推理的人加搅局者";
    CROWD_OWN "Your own mix" "自己搭配";
    HOW_EACH_THINKS "How each one thinks" "各种策略的想法";
    SEED "Seed" "随机种子";
    STOP "Stop" "停止";
    STRATEGY "Strategy" "策略";
    BEST_STRATEGY "{0} scored best" "“{0}”得分最高";
    STRATEGY_CAPTION "Mean total of the players with each strategy." "各策略玩家的平均总分。";
    KEEP_RUN "Keep as a saved game" "保存为一局游戏";
    SANDBOX_TITLE "Sandbox run, seed {0}" "沙盒模拟，种子 {0}";
}
