# What readers receive.
title:
  week: "{depot}粮食收储周报 {period}"
  other: "{depot}粮食收储报告 {period}"
  trial: "{depot}粮食收储周报 测试消息"
mark:
  revised: 【更新版】{title}
  repeat: 【重发，如已收到请忽略】{title}
alert: 注意：{text}
items: 待核实事项（共{count}项）：
shortened: 其余内容请见完整报告。
shortened_notice: 详情请运行 grainweek check 查看。
trial: 这是一条测试消息，今后的报告将由此发送。
no_report: "{title}未能出报"
notice:
  no_tickets: 台账中没有{dates}的磅单，本期没有可报的数字。如确有出入库业务，请补齐台账后重新生成报告。
  unreadable: 台账无法读取，{dates}的报告未能生成。请排除原因后重新生成。
  failed: "{dates}的报告未能生成。请排除原因后重新生成。"
  held: "{dates}的报告已生成，但人工修改的摘要或补充说明与台账不符，改正后再发送。"
no_ledger: 数据文件夹中没有找到台账；示例报告不会发送。
crashed: 程序意外出错（{error}），详情见日志。

# What the sender sees.
channel: {email: 邮件, wecom: 企业微信, dingtalk: 钉钉, feishu: 飞书, slack: Slack}
outcome: "{channel}：{result}"
message: 消息
sent: 已发送（{parts}）。
would_send: 将发送（{parts}）。
attached: 附件：{file}
already: 已于 {when} 送达，不再重发。
reworded: 已于 {when} 送达，此后数字未变，只是措辞不同。如仍要发送，请运行 `grainweek send --again`。
no_receipt: 已发送，但回执 {file} 无法写入，再次运行时可能重发。
failed: 未送达。{cause}
trial_sent: 已发出一条测试消息，请确认是否收到。
not_set: 尚未设置此渠道。
delivered: 已于 {when} 送达。
delivered_earlier: 此前的版本已于 {when} 送达，现在的数字尚未发送。
unsent: 尚未发送。
only_notice: 只发过“未能出报”的通知，报告本身尚未发送。
unconfirmed: 上次发送未得到确认，无法确定是否送达。
later_receipt: 回执 {file} 由更新版本的 grainweek 写入，本版本无法判断哪些内容已经送达，因此没有向此渠道发送，也没有改动该文件。请升级 grainweek 后再发送。
sending_notice: 没有可发送的报告，改为向各渠道发送一条说明原因的通知。
no_channel: 尚未设置发送渠道，未发送任何内容。请在 .env 中至少设置一项：{variables}。
sample: 这是示例粮库的报告，不会发送。请把自己的台账放入 data/。
not_written: "{folder} 中没有 {label} 的报告。请先对该期运行 `grainweek report`。"
written_are: 其中最近的报告是 {labels}，可用 --week 或 --from、--to 指定。
ledger_gone: 没有找到这份报告所用的台账，无法核对。请加上生成报告时所用的 --data。
outdated: "{label} 的报告生成之后，台账或设置有改动，其中的数字已经过时，因此未发送。请对该期重新运行 `grainweek report`，审阅后再发送。"
edit_refused: 修改后的摘要与台账不符，因此未发送。请改正后再发送。

bad_url: "{variable} 不是有效的网址。请完整复制机器人的 Webhook 地址（以 https:// 开头）。"
bad_smtp_url: "GRAINWEEK_SMTP_URL 应写成 smtps://用户名:密码@服务器 或 smtp://用户名:密码@服务器:587，问号后只能跟 from 和 to。密码中的 / 要写成 %2F，? 写成 %3F，# 写成 %23，% 写成 %25。"
no_recipient: 尚未设置收件人。请在 GRAINWEEK_SMTP_URL 末尾加上 ?to=邮箱地址，或在 depot.yaml 中设置 delivery.email_to。
bad_address: “{address}”不是有效的邮箱地址。请写成 name@example.com，多个地址用逗号隔开。
no_tls: 邮件服务器不支持加密，因此未向其发送任何内容。请在 GRAINWEEK_SMTP_URL 中改用 smtps://。
bad_certificate: 邮件服务器的证书未通过验证（{cause}）。请核对服务器名称；如使用单位自签的证书，请设置 SSL_CERT_FILE。
no_handshake: 未能与邮件服务器建立加密连接（{cause}）。请核对端口：465 一开始就加密（smtps://），587 和 25 则不是（smtp://）。只支持 TLS 1.1 及更早协议的服务器无法使用。
no_greeting: 已连上邮件服务器，但对方没有应答。请核对端口；一开始就加密的端口须用 smtps://。
closed_at_login: 邮件服务器收到密码后断开了连接，QQ 邮箱在授权码有误时就是这样。{mend}
no_password_login: 邮件服务器没有提供用密码登录的方式。{mend}
unreachable: 连接失败（{cause}）。请检查网络和地址后再发送。
no_answer: 服务器未及时答复，无法确定消息是否送达。下次运行时会重发并加以注明。
too_large: "{file} 超过 20 MB 的上限，请改用邮件发送。"
refused: 服务器拒收（{reply}）。{mend}
mend:
  busy: 请稍后再发送。
  address: 请核对 {variable} 与机器人的 Webhook 地址是否一致。
  signature: 请核对 {secret}、本机时间，以及机器人安全设置中的关键词和 IP 地址。
  other: 请检查 {variable} 和机器人的设置。
  login: 请核对 GRAINWEEK_SMTP_URL 中的用户名和密码；QQ、163 等邮箱须填授权码。密码只经加密连接发送。
  recipients: 请核对这些地址：{addresses}。
  limits: 地址无误，但邮件本身被拒收。请检查邮箱对附件大小、每日发信量的限制，以及反垃圾邮件规则。
  sender: 此邮箱不能以 {sender} 的名义发信。请把发件人地址改成登录所用的邮箱。
  service_off: 请登录网页版邮箱，在设置中开启 SMTP 服务，并使用开启时给出的授权码。
  no_passwords: 此邮箱不允许程序用密码登录（Microsoft 365 正在取消这种方式）。请改用其他邮箱或群机器人，或请管理员提供转发服务器并且不填密码。
  blocked: 服务器不接受本机的连接。请核对服务器名称和端口，或咨询邮箱管理员。
