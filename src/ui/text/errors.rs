//! Why something was refused. None of these repeats a number.

phrases! {
    NUMBER_EMPTY "No number." "没有数字。";
    NUMBER_NOT_A_NUMBER "Not a number." "不是数字。";
    NUMBER_OUT_OF_RANGE "Out of range." "超出范围。";
    NUMBER_END_REFUSED "0 and 100 are not allowed in this game." "本局不允许写 0 和 100。";
    NUMBER_TOO_SMALL "Too small: the limit is 1e-300." "太小了：最小是 1e-300。";
    NUMBER_ZERO_DENOMINATOR "A fraction cannot have 0 below the line." "分母不能是 0。";
    NUMBER_DENOMINATOR_TOO_LONG "A denominator can have at most 12 digits." "分母最多 12 位。";
    NUMBER_TOO_LONG "Too long: the limit is 128 characters and 100 significant digits." "太长了：最多 128 个字符、100 位有效数字。";
    TYPE_A_NUMBER "{0} Type a number {1}." "{0}请输入一个{1} 的数。";
    HOST_CAN_ALLOW "{0} The host can allow them in Settings." "{0}主持人可以在“设置”中允许。";

    ERROR_MULTIPLIER "The multiplier must be above 0 and at most 2." "系数必须大于 0 且不超过 2。";
    ERROR_PENALTY "The penalty must be a whole number from 0 to 100." "扣分必须是 0 到 100 的整数。";
    ERROR_NUMBERS_EACH "Each player writes 1 or 2 numbers." "每人只能写 1 个或 2 个数。";
    ERROR_RULES_SPELLING "The rules cannot be read." "无法读取规则。";
    COMPUTER_COUNT_ERROR "A count of computers must be a whole number from 0 to 20,000." "电脑玩家人数必须是 0 到 20,000 的整数。";
    SEED_ERROR "The seed must be a whole number from 0 to 4294967295." "随机种子必须是 0 到 4294967295 的整数。";
    BAD_LINK "This link's “{0}” setting cannot be read, so the usual settings are shown." "链接中的“{0}”无法读取，现在显示的是默认设置。";

    ERROR_EMPTY_NAME "The name is empty." "名字不能为空。";
    ERROR_NAME_TOO_LONG "A name, ID or title can have at most 100 characters." "名字、学号和标题最多 100 个字符。";
    ERROR_DUPLICATE_NAME "{0} is listed already. If they are two people, give each an ID." "{0}已经在名单上了。如果是两个人，请给每人加上学号。";
    ERROR_DUPLICATE_ID "{0} has the same ID as another player." "{0}的学号或邮箱与另一位玩家相同。";
    ERROR_TOO_MANY_PLAYERS "A game can have at most 20,000 players." "一局最多 20,000 位玩家。";
    ERROR_TOO_MANY_ROUNDS "A game can have 1 to 10,000 rounds." "一局可以有 1 到 10,000 轮。";
    ERROR_TOO_MANY_ROWS "A game can have at most 250,000 numbers and absences." "一局最多记录 250,000 个数字和缺席。";
    ERROR_TOO_FEW_PLAYERS "A round needs numbers from at least two players." "一轮至少要有两位玩家的数字。";
    ERROR_ILLEGAL_ENTRY "A number does not fit this game's rules." "有数字不符合本局的规则。";
    ERROR_RULES_FIXED "The rules are fixed once a round has counted for points." "有一轮计分之后，规则就不能再改了。";
    ERROR_NUMBERS_SEALED "Numbers are already sealed under the present rules. Make this round practice, and change the rules after it."
        "已经有人按现在的规则封存了数字。可以把本轮设为练习，揭晓之后再改规则。";
    ERROR_OTHER_RULES "This round was played under other rules, so it cannot count for points." "这一轮用的是另一套规则，不能计分。";
    ERROR_BOTH_PLAYED "Both wrote a number in round {0}. Strike one of the two first." "两人在第 {0} 轮都写了数字，请先删去其中一个。";
    ERROR_STALE "The game has moved on, so nothing was changed." "游戏状态已经改变，这项操作没有生效。";

    TABLE_EMPTY "There are no rows to read." "没有可以读取的行。";
    TABLE_TOO_LARGE "This is over the limit of 64 MB." "超过了 64 MB 的上限。";
    TABLE_TOO_MANY_COLUMNS "This is over the limit of 1,000 columns." "超过了 1,000 列的上限。";
    TABLE_TOO_MANY_ROWS "This is over the limit of 250,000 rows." "超过了 250,000 行的上限。";
    TABLE_UNDECODED "Some of this text did not decode: it was saved in another encoding. For a file, choose its encoding; Chinese Excel uses GB18030."
        "部分文字无法解码，它是用别的编码保存的。如果是文件，请选择它的文字编码；中文版 Excel 用的是 GB18030。";
    TABLE_WORKBOOK "This is a workbook, such as an .xlsx file. Open it, copy its cells, and paste them here." "这是工作簿（如 .xlsx 文件）。请打开它，复制单元格，再粘贴到这里。";
    TABLE_UNCLOSED_QUOTE "A quotation mark opens in row {0} and never closes." "第 {0} 行的引号没有闭合。";
    TABLE_AMBIGUOUS_COMMAS "Do the commas part columns, or are they decimal marks? The text reads both ways." "逗号是分隔各列，还是小数点？两种读法都说得通。";

    CAUSE_NO_NAME "No name." "没有名字。";
    CAUSE_EXTRA_CELLS "More cells than the other rows. A number with a decimal comma needs quotation marks." "单元格比其他行多。用逗号作小数点的数字需要加引号。";
    CAUSE_UNCLEAR_NAME "It is unclear where the name ends. Put a colon after it." "分不清名字到哪里结束，请在名字后面加冒号。";
    CAUSE_NEEDS_TWO "These rules need two numbers from each player." "这套规则要求每人写两个数。";
    CAUSE_NAMESAKES "Several people have this name. Assign the row, or give each an ID." "有多人叫这个名字。请指定玩家，或给每人加上学号。";
    CAUSE_ID_OF_ANOTHER "This ID is that of a player with another name." "这个学号属于另一个名字的玩家。";
    CAUSE_JOINED_LINES "A quotation mark joins this row to the lines below it." "引号把这一行和下面几行连在了一起。";
    CAUSE_SUMMARY "Taken as a total or an average, not a player." "被当作合计或平均数，而不是玩家。";
    CAUSE_TAKEN_AS_HEADER "Taken as the header or a title." "被当作表头或标题。";
    CAUSE_COMPUTER "That is a computer player." "这是电脑玩家。";
    CAUSE_LEFT_OUT "Left out" "不使用";
    CAUSE_NO_ROUND "No round number." "没有轮次。";
    CAUSE_FRACTION "The guess differs from its numerator and denominator." "数字与它的分子、分母不一致。";
    CAUSE_REPLACED "Answered again in row {0}. The later answer counts." "第 {0} 行重新作答，以较晚的为准。";
}
