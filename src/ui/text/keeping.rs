//! Saved games, backups, storage faults, other tabs and updates.

phrases! {
    SAVED_GAMES "Saved games" "已保存的游戏";
    NO_SAVED_GAMES "Games stay in this browser and nowhere else. If this computer was wiped, restore a backup with Import game."
        "游戏只保存在这个浏览器里。如果这台电脑被还原过，可以用“导入游戏”从备份恢复。";
    GAME_DETAIL "{0} {0:player|players} · {1} {1:round|rounds} played · {2} {3}" "{0} 位玩家 · 已进行 {1} 轮 · {2} {3}";
    ENDED_GAME_DETAIL "{0} {0:player|players} · ended after {1} {1:round|rounds} · {2} {3}" "{0} 位玩家 · {1} 轮后结束 · {2} {3}";
    RESUME "Resume" "继续";
    OPEN "Open" "打开";
    ALL_GAMES "All games" "全部游戏";
    DELETE "Delete" "删除";
    DELETE_QUESTION "Delete “{0}”?" "删除“{0}”？";
    DELETE_WARNING "Its rounds are removed from this browser. You can undo this right afterwards." "各轮记录将从这个浏览器中移除。删除后可以立即撤销。";
    DELETED "Deleted “{0}”." "已删除“{0}”。";
    UNDO_DOWNLOADED "There is no longer room for that game, so it was downloaded as a rescue file, sealed numbers included." "已经没有空间放回这局游戏，因此已将它下载为抢救文件，其中含有封存的数字。";
    OPEN_IN_OTHER_TAB "That game is being played in another tab. Close it there first." "这局游戏正在另一个标签页中进行，请先在那里关闭。";
    GAME_HAS_UNSAVED_ROUNDS "That game has unsaved changes. Make room by deleting another game." "这局游戏还有未保存的内容。请删除别的游戏来腾出空间。";
    NO_ROOM "The change could not be saved: storage is full or blocked." "无法保存这项修改：存储空间已满或被禁用。";

    STOP_FOR_TODAY "Stop for today" "今天到此为止";
    STOP_EXPLAINED "To go on next time, resume this game from the start screen." "下次可以从首页继续这局游戏。";
    STOP_WITHOUT_BACKUP "Stop without a backup" "不备份，直接退出";
    DOWNLOAD_BACKUP "Download backup" "下载备份";
    BACK_UP_ALL "Back up all" "全部备份";
    BACKUP_ADVICE "Classroom computers get wiped, and Safari forgets a site after a week. A backup file brings the game back in any browser."
        "教室的电脑常会被还原，Safari 也会在一周后清除网站数据。有了备份文件，就能在任何浏览器里恢复。";
    BACKUP_SAVED "Backup downloaded. It leaves out numbers that are sealed but not yet revealed." "备份已下载，其中不含已封存但尚未揭晓的数字。";
    BACKUP_LEFT_OUT "Backup downloaded, without sealed numbers. It leaves out {0} unreadable {0:game|games}: use Download in the list."
        "备份已下载，不含封存的数字。有 {0} 局无法读取的游戏未包含在内，请在列表中单独下载。";
    DOWNLOAD_RESCUE "Download backup, with sealed numbers" "下载备份（含封存的数字）";
    RESCUE_SAVED "Rescue file downloaded. It includes sealed numbers, so do not open it on the projector." "抢救文件已下载。其中含有封存的数字，请不要在投影上打开。";

    STORAGE_FULL "“{0}” is not being saved: this browser's storage is full. You can play on. Saving resumes once you delete an old game."
        "“{0}”没有保存：浏览器的存储空间已满。可以继续玩，删除旧游戏后会自动恢复保存。";
    STORAGE_BLOCKED "“{0}” is not being saved: this browser blocks storage. You can play on, but download a backup before closing the tab."
        "“{0}”没有保存：浏览器禁用了存储。可以继续玩，但关闭标签页之前请下载备份。";
    STORAGE_WILL_NOT_SAVE "This browser blocks storage, so games will not be saved. You can still play, and download backups." "浏览器禁用了存储，游戏不会被保存。你仍然可以玩，并下载备份。";
    SAVE_CONFLICT "“{0}” is not being saved: its saved copy was changed or taken over outside this tab." "“{0}”没有保存：已保存的版本在本标签页之外被修改或接管了。";
    SAVE_AS_COPY "Save as a separate game" "另存为一局游戏";
    BACK_TO_GAME "Back to the game" "回到游戏";
    FOLLOWING "This tab only follows the game. To play it here, take over." "这个标签页只是同步显示。如要在这里操作，请接管。";
    TAKE_OVER "Take over" "在这里接管";
    UPDATE_READY "A new version is ready. Updating reloads the page and keeps every sealed number." "有新版本了。更新会刷新页面，已封存的数字都会保留。";
    UPDATE_NOW "Update now" "立即更新";
    NOT_NOW "Not now" "暂不更新";

    UNREADABLE_GAME "Unreadable game" "无法读取的游戏";
    CANNOT_OPEN "This game cannot be opened" "无法打开这局游戏";
    LEFT_UNTOUCHED "Its data is left untouched, and other games are not affected." "它的数据原样保留，其他游戏不受影响。";
    DOWNLOAD "Download" "下载";
    DOWNLOAD_AS_STORED "Download its data" "下载它的数据";
    DAMAGE_MISSING "This browser has no such game. Games stay in the browser where they were played." "这个浏览器里没有这局游戏。游戏只保存在当初使用的浏览器里。";
    DAMAGE_NEWER "It was saved by a newer version of Golden Dot (format {0}). Update the app to open it." "它是由更新版本的黄金点游戏保存的（格式 {0}），请先更新应用。";
    DAMAGE_HEAD "Its main record is damaged." "它的主记录已损坏。";
    DAMAGE_ROSTER "Its list of players is damaged or missing." "它的玩家名单已损坏或丢失。";
    DAMAGE_ROUND "Round {0} is damaged or missing." "第 {0} 轮的记录已损坏或丢失。";
    DAMAGE_OPEN_ROUND "The round in progress is damaged." "正在进行的这一轮已损坏。";
}
