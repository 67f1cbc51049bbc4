# What a mail server's refusal is about, by words in its reply. Providers use one number for several causes.
# The first entry that matches wins. Each is a mend in delivery.yaml.
no_passwords: [basic authentication, basic auth, SmtpClientAuthentication, 5.7.30]
service_off: [user has no permission, open smtp, smtp service, 未开启, 未开通, 没有开启]
sender: [
  sender address, sender rejected, as this sender, SendAsDenied, mail from, from address, not owned by,
  invalid sender, 发件人, 发信人,
]
login: [
  authentication failed, authentication is required, authentication required, not authenticated, must authenticate,
  need auth, auth first, relay access denied, relaying denied, unable to relay, 授权码, 密码, 认证失败, 身份验证,
]
recipients: [user unknown, unknown user, no such user, mailbox not found, user not found, 收件人不存在]
limits: [frequency limit, rate limit, daily limit, sending limit, spam, too large, size exceed, 频率, 垃圾邮件]
