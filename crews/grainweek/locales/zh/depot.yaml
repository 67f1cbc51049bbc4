sample_name: 示例粮库
sample: 这是合成的示例数据，并非真实业务。把自己的台账放进 data 文件夹，即可生成本库的报告。
passed_over: "{files}中没有找到磅单。"
incomplete: 数据不完整：有{count}处未能计入，数字可能偏低。首处见{first}
incomplete_too: 另有{count}个文件未能计入或未能全部计入：{files}。
doubt: "{place}：{question}暂按：{used}。也可能是：{others}。请运行 grainweek answer 确认。"
doubt_uncounted: "{place}：{question}回答之前，这些行不计入。可能是：{others}。请运行 grainweek answer 回答。"
more_doubts: 另有{count}个待答问题，涉及{files}。请运行 grainweek answer 回答。
open_doubt: "{question}请运行 grainweek answer 回答。"
stale: 台账中最近一个有磅单的整周是 {label}（{dates}），早于上周。请确认台账是否已更新。
no_config_folder: 找不到这个文件夹。--config 后面应填 depot.yaml 所在的文件夹。
no_such_path: 找不到这个文件或文件夹。请检查名称；路径含空格时请加引号。
no_tickets: "{paths} 中没有找到磅单。台账每行至少要有日期和重量；运行 grainweek check 可查看各文件的读取情况。"
week_or_dates: --week 与 --from、--to 只能选用一种。
bad_week: “{week}”不是有效的周。请写成 2026-W42、该周内的某一天（2026-10-14），或 last（上周）。
both_dates: --from 和 --to 需要同时给出。
bad_period: "{start} 至 {end} 不是有效的时间段。--to 不能早于 --from，跨度不能超过十年。"
bad_day: “{day}”不是有效日期。请写成 2026-10-14。
