# Words typed in `grainweek ask`. By the first two lists, the calculator tells money and prices in a question.
money: [元, 块钱, 块, 美元, yuan, dollars, dollar, euros, euro]
per: [/, 每, 一, "1", "per ", "a "]

# What ends a conversation, and what confirms a record.
leave: [exit, quit, q, 退出, 结束]
agree: ["y", "yes", 是, 是的, 确认]
