//! The header, and words that several screens share.

phrases! {
    APP_NAME "Golden Dot" "黄金点游戏";
    PLAY "Play" "游戏";
    HISTORY "History" "历史";
    DEBRIEF "Debrief" "复盘";
    PLAYERS "Players" "玩家";
    SETTINGS "Settings" "设置";
    SAVED "saved" "已保存";
    NOT_SAVED "not saved" "未保存";
    EXPORT_CSV "Export CSV" "导出 CSV";
    DARK_THEME "Dark theme" "深色主题";
    LIGHT_THEME "Light theme" "浅色主题";
    FULL_SCREEN "Full screen" "全屏";

    CANCEL "Cancel" "取消";
    CLOSE "Close" "关闭";
    SAVE "Save" "保存";
    UNDO "Undo" "撤销";
    DISMISS "Dismiss" "关闭提示";
    RENAME "Rename" "改名";
    WORKING "Working…" "正在处理…";
    SEARCH "Search by name" "按名字查找";
    NO_MATCH "Nobody to show." "没有可显示的玩家。";
    TYPE_TO_NARROW "Type a name to find the others." "输入名字可查找其他玩家。";
    ROWS_SHOWN "{0}–{1} of {2}" "第 {0}–{1} 项，共 {2} 项";
    PREVIOUS_PAGE "Previous page" "上一页";
    NEXT_PAGE "Next page" "下一页";
    ACTIONS "Actions" "操作";

    PLAYER "Player" "玩家";
    NAME "Name" "名字";
    ID "ID" "学号或邮箱";
    NUMBER "Number" "数字";
    ROUND "Round" "轮次";
    POINTS "Points" "得分";
    MEAN "Mean" "平均数";
    G "G" "G";
    PLAYER_COUNT "{0} {0:player|players}" "{0} 位玩家";
    ROUND_NUMBER "Round {0}" "第 {0} 轮";
    ROUND_OF "Round {0} of {1}" "第 {0} 轮，共 {1} 轮";
    PRACTICE_ROUND_OF "Round {0} of {1} · practice" "第 {0} 轮，共 {1} 轮 · 练习";
    AND " and " " 和 ";
    LIST_SEPARATOR ", " "、";
    AND_MORE "{0} and {1} more" "{0}及另外 {1} 人";
    SOMEONE "Someone" "某位玩家";
    COMPUTER_NAMED "{0} (computer)" "{0}（电脑）";
    COMPUTER_NAMES "Amber Birch Cedar Dune Ember Flint Grove Hazel Indigo Juniper" "琥珀 白桦 雪松 沙丘 火苗 燧石 青林 榛果 靛蓝 杜松";
    UNTITLED "Untitled game" "未命名的游戏";
}
