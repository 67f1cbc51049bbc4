# For the app, whose reader has no terminal and edits no file: each takes the place of the message of that key.
agents.bad_address: 模型的接口地址不对。请在“设置 › 模型”里写成 https://主机名/v1 的样子。
agents.model_off: 模型已停用，文字按规则写成。
agents.fault.no_key: "{model} 还没有密钥。请在“设置 › 模型”里填写。"
agents.fault.key: "{model} 不接受这个密钥（HTTP {status}）。请在“设置 › 模型”里重新填写。"
agents.fault.timeout: "{model} 没有及时回答。请稍后再试。"
agents.fault.deadline: 模型在 {seconds} 秒内没有答完。请稍后再试。
agents.fault.task_time: 模型在这个角色限定的 {seconds} 秒内没有答完。
agents.fault.too_long: 模型的回答太长。
analysis.no_opening: "{grains}没有期初库存，只能给出累计净入库。请在“库存”里补记；原本无存粮就记 0。"
archive.drop_edit: 请在“报告 › 摘要和备注”里改正，或恢复程序写的摘要。
archive.edit_unused: 您改的摘要与台账不符，没有采用。请在“摘要和备注”里改正。
ask.no_model: 提问需要先接入模型。请到“设置 › 模型”里设置。
cli.record.which_site: 台账里有多个库点，请填写库点。{hint}
cli.record.no_folder: 没有记入：这次启动只指定了个别文件。请在粮库文件夹里启动。
delivery.no_channel: 还没有设置发给谁。请到“设置 › 发送方式”里设置。
delivery.not_written: "{label} 还没有报告，请先生成。"
delivery.outdated: 这份报告生成之后，台账或设置有了变化，其中的数字已不成立。请重新生成，看过再发。
delivery.edit_refused: 您改的摘要与台账不符。请在“摘要和备注”里改正。
notes.relied_on: 报告的文字引用了修改前的备注。请重新生成报告。
delivery.bad_url: 这不是一个网址。请从 https:// 起，完整复制机器人的 Webhook 地址。
delivery.bad_smtp_url: 邮件设置无法使用。请在“设置 › 发送方式”里重新填写。
delivery.no_recipient: 还没有填收件人。
delivery.no_tls: 发信服务器的这个端口不支持加密，所以没有发送。请改用 465 端口。
delivery.bad_certificate: 无法验证发信服务器的证书（{cause}）。请检查服务器名称和本机日期。
delivery.mend.address: 请重新复制机器人的 Webhook 地址。
delivery.mend.signature: 请检查加签密钥、本机时间，以及机器人安全设置里的关键词和 IP 名单。
delivery.mend.other: 请检查机器人的 Webhook 地址和设置。
delivery.mend.login: 请检查账号和密码；QQ、163 等邮箱要填授权码，不是登录密码。
depot.no_tickets: 没有找到磅单。台账每行要有日期和重量；各文件的读法见“台账”。
depot.both_dates: 请填写起始日期和截止日期。
depot.bad_period: "{start} 至 {end} 不是有效的期间。截止日期不能早于起始日期，相隔也不能超过十年。"
depot.open_doubt: "{question}请在“本周”里回答。"
ledger.refused.mixed_date_order: 有的日期日在前，有的月在前，所以都没有计入。请统一写成 2026-10-05 的样子。
ledger.refused.no_ledger: 没有找到磅单表。台账至少要有一列日期和一列重量。
ledger.refused.no_date_column: 看起来是磅单，但没有认出日期列，所以没有计入。请在“台账”里点开这张表，指定日期是哪一列。
ledger.refused.no_weight_column: 看起来是磅单，但没有认出净重列，所以没有计入。请在“台账”里点开这张表，指定净重是哪一列。
ledger.row.no_unit: "{cell} 的重量无法换算成公斤，这一行没有计入。请改正它的单位。"
ledger.warning.price_unit: 看不出单价是按什么重量单位计的，所以没有采用。请在“台账”里点开这张表选定。涉及{count}行：{rows}。
ledger.assumed.plan_outranks: 您的回答与文件里写的不同，按您的回答读取。
ledger.evidence.role.by_plan: 这是您指定的
ledger.source.plan: 您的回答
ledger.source.setting: 粮库设置
ledger.plans.no_such_doubt: 这个问题已经回答过，或者文件有了变化。
ledger.passed_over.by_setting: 按粮库设置跳过
ledger.passed_over.by_plan: 按您的指定跳过
ledger.record.not_ours: 这个文件的列被改过，所以没有记入。请给它改个名再试；改名后仍会读取。
schedule.no_channel: 还没有设置发送方式，到时只会生成报告，不会发出。
schedule.refused: 系统的定时任务没有接受：{cause}
settings.syntax: 这一行无法读取。请检查这一行和上一行的空格、括号和引号。
settings.missing_key: 请填写“{name:setting}”。
settings.bad_value: “{name:setting}”不能填“{value}”。{wanted}
analysis.acknowledged: 另有{count}项已在设置中标为已核实，不再列出。
