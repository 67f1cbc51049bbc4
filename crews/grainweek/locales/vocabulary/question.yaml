# Words by which the calculator tells that a figure in a question is money or a price.
money: [元, 块钱, 块, 美元, yuan, dollars, dollar, euros, euro]
per: [/, 每, 一, "1", "per ", "a "]
