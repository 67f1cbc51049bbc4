gone: 这个文件已经不在了，请刷新页面。
same_name: 这批文件里有重名的，这一个没有添加。请给其中一个改名。
other_kind: 这里不能用这种文件，没有添加。请另存为 {kinds} 之一；压缩包请先解压。
bad_name: 不能用这个名称保存，没有添加。请换一个短一些的名称。
no_folder: 启动 grainweek 时指定的是单个文件，没有可放入的文件夹。请改为指定文件夹。
cannot_write: 无法写入（{cause}）。如果 Excel、Word 或 WPS 正开着它，请先关闭；并确认磁盘还有空间，然后再试。
busy: 另一个窗口正在改动粮库的文件，请稍后再试。
already_undone: 这项改动已经撤销过了。
later_version: 这项改动是较新版本的 grainweek 做的，请升级后再撤销。
not_one_line: 填写的内容里有换行或看不见的字符，请重新复制。
set_outside: 这台电脑在粮库文件夹之外另有一份设置，它会盖过这里保存的内容。请帮您安装的人去掉 {names}。
answer_sheet: 查询结果
setup:
  no_model_name: 请照服务商的写法填写模型名称。
  no_key: 这个服务商需要密钥，请到它的网站上复制。
  key_again: 接口地址变了，请重新填写密钥。已保存的密钥不会发往别的地址。
  password_again: 请填写这个账号的密码或授权码。已保存的密码不会发往别的服务器。
  bad_server: 服务器只填名称，如 smtp.qq.com；端口请填数字。
  last_task: 至少要保留一个角色和它的任务。
