//! Pastes, files and their previews.

phrases! {
    PASTE_GUESSES "Paste guesses" "粘贴数字";
    UNDO_PASTE "Undo paste" "撤销粘贴";
    IMPORT_GAME "Import game" "导入游戏";
    PASTE_A_GAME "Paste a game" "粘贴一局游戏";
    IMPORT "Import" "导入";
    IMPORTED_TITLE "Imported {0}" "{0} 导入的游戏";
    PASTE_HELP "Spreadsheet cells, a form's export, a saved Zoom chat, or lines of a name and a number. No number is shown before the reveal."
        "可以是表格里的单元格、问卷星等导出的文件、Zoom 聊天记录，或每行一个名字加一个数字。揭晓之前不会显示任何数字。";
    IMPORT_HELP "A backup, a history CSV, or any table with a row per number or a column per round." "可以是备份文件、历史记录 CSV，或每行一个数字、每列一轮的任何表格。";
    PASTE_HERE "Paste or drop here" "粘贴或拖放到这里";
    PASTE_PLACEHOLDER "Ctrl+V or ⌘V" "Ctrl+V 或 ⌘V";
    CHOOSE_FILE "Choose a file" "选择文件";
    CANNOT_DROP_HERE "Drop numbers while a round is open, or a whole game on the start screen." "请在一轮进行中拖入数字，或在首页拖入整局游戏。";
    FILE_UNREADABLE "The browser could not read that file. Choose it again." "浏览器无法读取这个文件，请重新选择。";
    BACKUP_NOT_HERE "This is a backup. Restore it with Import game on the start screen." "这是备份文件，请在首页用“导入游戏”恢复。";

    ENCODING "Encoding" "文字编码";
    ENCODING_UTF8 "UTF-8" "UTF-8";
    ENCODING_GB18030 "GB18030 (Chinese Excel)" "GB18030（中文版 Excel）";
    ENCODING_WESTERN "Windows-1252 (Western Excel)" "Windows-1252（西文版 Excel）";
    ENCODING_BIG5 "Big5" "Big5（繁体）";
    ENCODING_JAPANESE "Shift JIS" "Shift JIS（日文）";
    ENCODING_CYRILLIC "Windows-1251" "Windows-1251（西里尔文）";
    LAYOUT "Layout" "格式";
    LAYOUT_TABS "Cells parted by tabs" "制表符分隔";
    LAYOUT_SEMICOLONS "Cells parted by semicolons" "分号分隔";
    LAYOUT_COMMAS "Cells parted by commas" "逗号分隔";
    LAYOUT_LINES "A name and a number a line" "每行一个名字和数字";
    LAYOUT_CHAT "Zoom chat" "Zoom 聊天记录";
    LAYOUT_UNKNOWN "Not known" "未确定";
    COMMAS_PART_COLUMNS "Commas part columns" "逗号分隔各列";
    COMMAS_ARE_DECIMAL "Commas in numbers are decimal marks" "数字中的逗号是小数点";
    HAS_HEADER "It has a header row" "有表头";
    HEADER_IN_ROW "The header is row {0}. Rows above it are titles." "表头在第 {0} 行，上面的行视为标题。";
    COLUMNS "Columns" "各列用途";
    COLUMN_NUMBER "Column {0}" "第 {0} 列";
    COLUMN_LABEL "{0} · {1} valid {1:number|numbers}" "{0} · {1} 个有效数字";
    ROLE_UNUSED "Not used" "不使用";
    ROLE_TIME "Time" "时间";
    FIRST_ROW "First row" "起始行";
    FIRST_ROW_HINT "Rows above it belong to earlier rounds." "上面的行属于之前的轮次。";
    FIRST_ROW_ERROR "The first row must be a whole number, or empty." "起始行必须是整数，或者留空。";
    CHOOSE_NUMBER_COLUMNS "Which column holds the numbers? Under Columns, set {0} {0:column|columns} to Number." "数字在哪一列？请在“各列用途”中把 {0} 列设为“数字”。";
    CHOOSE_GAME_COLUMNS "Which columns hold the numbers? Under Columns, set them to Number: one for each round, or one beside a Round column."
        "数字在哪几列？请在“各列用途”中把它们设为“数字”：每轮一列，或者一列数字配一列“轮次”。";
    STANDINGS_NOT_A_GAME "This is a standings file. It holds points, not the numbers played: import the history CSV or a backup." "这是排名文件，里面只有得分，没有各人写的数字。请导入历史记录 CSV 或备份。";

    READY_TO_SEAL "{0} {0:answer|answers} to seal, from {1} {1:row|rows}" "共 {1} 行，可封存 {0} 份答案";
    GAME_READ "{0} {0:round|rounds}, {1} {1:player|players} and {2} numbers, from {3} {3:row|rows}" "共 {3} 行：{0} 轮，{1} 位玩家，{2} 个数字";
    PASTED "Sealed {0} {0:answer|answers}." "已封存 {0} 份答案。";
    NOTE_ALREADY_TAKEN "Skipped {0} {0:row|rows} that an earlier paste took." "跳过了 {0} 行，之前已经粘贴过。";
    NOTE_BEFORE_FIRST_ROW "Skipped {0} {0:row|rows} above the first row." "跳过了起始行之前的 {0} 行。";
    NOTE_ANSWERED_AGAIN "{0} {0:row was|rows were} answered again. The later answer counts." "有 {0} 行被重新作答，以较晚的答案为准。";
    NOTE_REPLACES_SEALED "{0} {0:player has|players have} sealed already. The pasted answer replaces theirs." "有 {0} 位玩家已经封存过，将被粘贴的答案替换。";
    NOTE_NEWCOMERS "{0} new {0:player joins|players join} the roster." "将有 {0} 位新玩家加入名单。";
    NOTE_ANONYMOUS "No column holds names, so the players are anonymous." "没有名字列，玩家按匿名处理。";
    NOTE_SEVERAL_ROUNDS "The Round column has several rounds, and all go into this one. For a whole game, use Import game on the start screen."
        "“轮次”列里有多轮，它们都会进入本轮。如要导入整局，请在首页使用“导入游戏”。";
    NOTE_ABSENCES "{0} {0:absence|absences}, where a player has no usable number in a round." "{0} 人次缺席（该轮没有可用的数字）。";
    NOTE_EMPTY_ROUNDS "Left out {0} {0:round|rounds} with no usable number." "略去了 {0} 个没有可用数字的轮次。";
    ANONYMOUS "Anonymous" "匿名";
    ENDS_REFUSED "{0} {0:answer was|answers were} refused for being 0 or 100." "有 {0} 份答案因为是 0 或 100 而未被接受。";
    ROWS_REPEAT "{0} rows repeat earlier answers, and there are no times to tell whether they are old." "有 {0} 行与之前的答案相同，但没有时间可以判断是不是旧的。";
    START_AT_ROW "Start at row {0}" "从第 {0} 行开始";
    MAYBE_TWO_NUMBERS "Most players have two rows in a round. If they played two numbers each, choose those rules." "多数玩家每轮有两行。如果是每人两个数，请选择相应的规则。";
    G_DISAGREES "The file's g column disagrees with these rules in {0} {0:round|rounds}, first in round {1}." "文件中的 g 列有 {0} 轮与这套规则不符，最早是第 {1} 轮。";
    WILL_NOT_FIT "This needs {0} thousand characters of storage, and about {1} thousand are free. It will open, but not be saved until you delete other games."
        "需要 {0} 千字符的存储空间，目前约剩 {1} 千。可以打开，但要删除其他游戏之后才能保存。";

    UNUSED_ROWS "Rows not used" "未使用的行";
    UNUSED_ROW_COUNT "{0} {0:row|rows} not used" "{0} 行未使用";
    ROW "Row" "行";
    CAUSE "Cause" "原因";
    STRANGERS "Unmatched names" "未匹配的名字";
    STRANGER_COUNT "{0} {0:name is|names are} not matched to the roster" "{0} 个名字未能与名单匹配";
    STRANGERS_JOIN "New names join the game" "新名字加入游戏";
    WHAT_HAPPENS "What happens" "处理方式";
    WILL_JOIN "Joins" "加入";
    COUNTS_AS "Counts as {0}" "算作{0}";
    WHO_IS "Who is {0}?" "{0}是谁？";
    ASSIGN "Assign" "指定玩家";
    JOIN "Join" "加入";
    LEAVE_OUT "Leave out" "不使用";

    BACKUP_HOLDS "This backup has {0} {0:game|games} to restore" "这份备份中有 {0} 局游戏可以恢复";
    BACKUP_GAME "{0}: {1} {1:player|players}, {2} {2:round|rounds}" "{0}：{1} 位玩家，{2} 轮";
    BACKUP_GAME_SKIPPED "One game cannot be restored. {0}" "有一局游戏无法恢复。{0}";
    RESTORED_TITLE "{0} (restored)" "{0}（恢复）";
    NOTHING_OVERWRITTEN "Each is added as a new game. Nothing here is overwritten." "它们会作为新游戏加入，不会覆盖现有的任何内容。";
    BACKUP_CUT_OFF "This backup is cut off: the file ends too early. Copy it again from where it was saved." "备份不完整，文件提前结束了。请从原来的位置重新复制一份。";
    NOT_A_BACKUP "This file is not a Golden Dot backup, or it is damaged." "这不是黄金点游戏的备份文件，或者文件已损坏。";
    BACKUP_EMPTY "This backup has no games in it." "这份备份里没有游戏。";
}
