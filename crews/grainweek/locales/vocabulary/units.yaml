# Names that people type for each unit of weight, in lower case.
kg: [公斤, 千克, kgs, kilo, kilos, kilogram, kilograms]
t: [吨, 噸, 公吨, mt, ton, tons, tonne, tonnes, metric ton, metric tons]
jin: [斤, 市斤]
wan_jin: [万斤, wan jin]
lb: [磅, lbs, pound, pounds]
bu: [蒲式耳, bushel, bushels]
