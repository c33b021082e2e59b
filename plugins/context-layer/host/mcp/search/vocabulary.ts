// General knowledge about words, which a few short descriptions are too little text to learn from.

/** Words of asking and of grammar. Rare in descriptions, they would pass for telling ones. */
export const FILLER = new Set(
  `able about above after again all also am another anything around assist available based because been
before being best between both but could d does don each either else even ever every few find further get give go going
good great he hello help her here hey hi him his include including information interested into just kindly know let
like ll look looking lot m make many may might more most much must need new no not now off once one only other out over
own particular please possible provide re really regarding related s same see she should show some someone something
specific specifically such sure t tell than thank thanks then these they thing those through too tool try under up use
using various ve very via want way well whether while within without would
请 帮 帮我 给我 一下 一个 一些 可以 能否 需要 想要 我想 我要 如何 这个 那个 工具 使用 相关 进行`.split(/\s+/),
)

/** Words that one person may use for what another has named otherwise, in English and in Chinese. */
export const GLOSSARY = `
search query lookup 搜索 查询 查找 检索 搜
get fetch retrieve read 获取 读取 查看
list enumerate 列出 列表 清单
create add generate make 创建 新建 添加 生成 新增 制作
update edit modify change replace 更新 编辑 修改 替换
delete remove erase clear 删除 移除 清除 清空
write save store 写入 保存 存储
move rename 移动 重命名
copy duplicate clone 复制 克隆
run execute launch start 运行 执行 启动
stop kill cancel terminate close 停止 取消 终止 关闭
send post publish 发送 发布
open navigate visit 打开 访问 跳转
download 下载
upload 上传
convert transform export 转换 导出 转成
merge combine 合并
compare diff comparison 比较 对比
analyze analysis analytics 分析
calculate compute math arithmetic 计算 数学
summarize summary 总结 摘要
translate translation language 翻译 语言
check validate verify 检查 验证 校验
recommend suggest 推荐 建议
click press 点击
install 安装
deploy 部署
file 文件
folder directory 文件夹 目录
document doc docx pdf 文档
spreadsheet excel sheet workbook csv table 表格 工作表
slide presentation powerpoint ppt 幻灯片 演示文稿
image picture photo 图片 图像 照片
screenshot 截图 截屏
video movie film 视频 电影
audio sound voice speech 音频 语音
music song playlist 音乐 歌曲
chart graph plot diagram visualize 图表 绘制 可视化
text 文本 文字
web website webpage site page url link 网页 网站 页面 链接 网址
browser 浏览器
database db sql 数据库
code programming script 代码 脚本
repository repo git 仓库
branch 分支
commit 提交
issue bug ticket 工单 缺陷
error exception 错误 报错
log 日志
test 测试
shell terminal command 终端 命令
package library dependency 依赖
config configuration setting 配置 设置
user account profile 用户 账号 账户
email mail inbox 邮件 邮箱
message chat 消息 聊天
comment review 评论 评价
note memory remember 笔记 记忆 记住
task todo reminder 任务 待办 提醒
calendar schedule meeting appointment 日历 日程 会议
time date clock timezone 时间 日期 时区
weather forecast temperature rain 天气 气温 预报
map location place address 地图 位置 地点 地址
route directions navigation 路线 导航
travel trip vacation 旅行 旅游
flight airline 航班 机票
train railway 火车 高铁 车票
hotel accommodation 酒店 住宿
food recipe meal dish cook 菜谱 食谱 美食
news headline 新闻 资讯 头条
trending popular hot ranking 热门 热榜 热搜 排行
paper research academic article 论文 学术 文章
book 图书 书籍
price cost 价格
buy shop purchase product 购买 购物 商品
stock finance investment market 股票 股价 金融 行情
currency exchange 汇率 货币
crypto cryptocurrency bitcoin blockchain 加密货币 比特币 区块链
company business 公司 企业
job career hire 招聘 职位
game 游戏
history 历史
latest recent current 最新 最近 当前
detail 详情
status 状态
random 随机`
  .trim()
  .split('\n')
  .map((line) => line.split(' '))
