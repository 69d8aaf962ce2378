//! Entering numbers.

phrases! {
    LAST_G_WAS "{0} · last G was {1}" "{0} · 上一轮 G 是 {1}";
    YOUR_TURN "{0}, your turn" "{0}，轮到你了";
    YOUR_MOVE "Your move" "轮到你了";
    YOUR_NUMBER "Your number" "你的数字";
    YOUR_SECOND_NUMBER "Your second number" "你的第二个数";
    NUMBER_HINT "{0}, like 17.5 or 100/3" "{0}，如 17.5 或 100/3";
    HIDDEN "hidden" "已隐藏";
    SEAL "Seal" "封存";
    HOLD_TO_CHECK "Hold to check" "按住查看";
    KEY_POINT "Decimal point" "小数点";
    KEY_SLASH "Fraction slash" "分数线";
    KEY_SPACE "Space" "空格";
    LATER "Later" "稍后";
    SIT_OUT "Sit out" "本轮不参加";
    NOT_ME "Not me" "不是我";
    UP_NEXT "Up next: {0}" "下一位：{0}";
    LAST_IN_LINE "Last in line" "最后一位";
    ENTERING_AGAIN "You have sealed already. A new number replaces the old one." "你已经封存过了，新的数字会替换原来的。";
    KEEP_SEALED "Keep my sealed number" "保留原来的数字";
    WITHDRAW_QUESTION "Withdraw the sealed number?" "撤回已封存的数字？";
    WITHDRAW_EXPLAINED "Sitting out discards the number that was sealed in this round." "不参加本轮，已封存的数字就会作废。";
    REMINDER "G is {0} × the mean of all numbers. Nearest to G gains {1}; farthest loses {2}." "G = {0} × 所有数的平均数。离 G 最近得{1}，最远扣 {2} 分。";
    REMINDER_NO_PENALTY "G is {0} × the mean of all numbers. Nearest to G gains {1}." "G = {0} × 所有数的平均数。离 G 最近得{1}。";
    REMINDER_PRACTICE "G is {0} × the mean of all numbers. This round is practice, for no points." "G = {0} × 所有数的平均数。本轮是练习，不计分。";
    POINT_COUNT "{0}" " {0} 分";
    ONE_PER_PLAYER "a point per player" "分（有几人参加就得几分）";

    WHO_IS_NEXT "Who is next?" "下一位是谁？";
    YOUR_NAME "Your name" "你的名字";
    YOUR_NAME_HINT "or your place on the list" "或名单上的序号";
    CONTINUE "Continue" "继续";
    ENTER_ADDS_PLAYER "Enter adds this name as a new player." "按回车会把这个名字添加为新玩家。";
    NAME_FIRST "Type your name first, or your place on the list. Your number comes next." "请先只输入名字或你在名单上的序号，下一步再写数字。";
    PICK_A_NAMESAKE "Several players have that name. Choose below, or type your place on the list." "有多位玩家叫这个名字。请在下面选择，或输入你的序号。";

    SEALED_OF "{0} of {1} sealed" "已封存 {0} / {1}";
    SEALED_SO_FAR "Sealed so far" "封存进度";
    STATUS_NOW "now" "当前";
    STATUS_SEALED "✓ sealed" "✓ 已封存";
    STATUS_COMPUTER "✓ computer" "✓ 电脑";
    STATUS_SEALED_AGAIN "✓ again" "✓ 已重写";
    STATUS_SAT_OUT "sits out" "不参加";
    STATUS_LATER "later" "稍后";
    MISSING_ONLY "Show only who is missing" "只显示还没写的人";
    ENTER_AGAIN_FOR "{0}: enter again" "{0}：重新输入";
    GIVE_TURN_TO "{0}: take the turn" "{0}：现在输入";

    ALL_IN "Everyone is in" "都写好了";
    ALL_IN_HINT "Reveal when the room is ready. To enter again, choose your name." "准备好了就揭晓。想重写的人可以点自己的名字。";
    REVEAL "Reveal" "揭晓";
    MISSING_QUESTION "{0} {0:player has|players have} not sealed" "还有 {0} 位玩家没有封存";
    MISSING_EXPLAINED "Missing: {0}. They will be marked absent for this round." "还没写的人：{0}。他们在本轮会记为缺席。";
    STILL_ENTERING "{0} is still entering a number" "{0}还在输入";
    STILL_ENTERING_EXPLAINED "Only what is already sealed will count." "只有已经封存的数字才算数。";
    REVEAL_ANYWAY "Reveal anyway" "仍然揭晓";
}
