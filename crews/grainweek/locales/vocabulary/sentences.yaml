# How a sentence begins that makes no sense once the one before it is left out.
leaning: >-
  其中|其余|其次|其|这|该|此举|对此|为此|因此|因而|所以|由此|可见|但|不过|然而|而|前者|后者|两者|二者|上述|以上|同样|也|[二三四]是
  |(?:this(?!\s(?:week|period|month|season|year))|that|these|those|it|its|they|their|both|such|of\s(?:this|that|these|which)
  |so|therefore|thus|hence|as\sa\sresult|but|however|yet|by\scontrast|the\s(?:rest|same|former|latter)|second|third)\b
