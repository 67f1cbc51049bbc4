summary_title: 摘要
bad_address: 模型的接口地址无效。请在 --base-url、.env 或 depot.yaml 中写成 https://主机/v1 的形式。
no_model: 文字由规则生成，未使用模型。如需模型撰写，请在应用的“设置”中接入模型，或在 .env 中填写 DEEPSEEK_API_KEY=您的密钥。
model_off: 按 --no-model 的要求，文字由规则生成，未使用模型。如需模型撰写，请去掉该选项，并设置 DEEPSEEK_API_KEY 或 --model。
no_output_file: tasks.yaml 中的 output_file（{tasks}）不会另存文件，回答只写入本报告。请删去这一行。
some_without_model: "{titles}由规则生成，因为该角色没有指定模型。如需模型撰写，请在 .env 中填写 DEEPSEEK_API_KEY=您的密钥，或用 --model 指定模型。"
fell_back: "{titles}改由规则生成，原因：{cause}"
second_model: "{titles}改由备用模型 {model} 撰写，原因：{cause}"
left_out: "{title}：模型写的{count}句话得不到台账的印证，已删去；其余内容已通过核对。"
stopped: 已停止，没有写入任何文件。
test:
  no_model: 还没有设置模型。请先填写密钥或模型名称。
  works: "{model} 可以使用。"
  no_tools: "{model} 可以使用。它不支持工具，只根据程序给出的数据撰写。"
  silent: "{model} 在{seconds}秒内没有答复。请检查网络和接口地址；本地模型可能还在加载。"
  failed: 测试未通过，原因：{cause}
instead:
  test: 要评测模型的写作水平，请运行 `grainweek eval --model 模型名称`。
  train: 这里的角色不需要训练。请修改 config/agents.yaml 和 config/tasks.yaml，再用 `grainweek eval` 评测效果。
  replay: 再次运行 `crewai run` 即可，已通过核对的回答会沿用；要全部重写，请运行 `grainweek report --fresh`。
  chat: 要就台账提问，请运行 `grainweek ask`。
then: "{first}随后，{second}"
fault:
  no_key: "{model} 没有密钥。请在 .env 中填写 {variable}。"
  key: "{model} 不接受该密钥（HTTP {status}）。请检查 {variable}。"
  balance: "{model} 的账户余额不足（HTTP {status}）。请充值后重新运行。"
  busy: "{model} 正在限流（HTTP {status}）。请稍后重新运行。"
  down: "{model} 的服务器出错（HTTP {status}）。请稍后重新运行。"
  overloaded: "{model} 的算力不足，回复中断了。请稍后重新运行。"
  filtered: "{model} 的内容审核拦下了回复。请重新运行，或换一个模型。"
  not_found: 找不到 {model}（HTTP {status}）。请检查模型名称和接口地址。
  rejected: "{model} 拒绝了请求（HTTP {status}）：{detail}"
  unreachable: 连接不上 {model}。请检查网络和接口地址。
  garbled: "{model} 的回复无法解析。请检查接口地址，它通常以 /v1 结尾。"
  provider: 不认识 {model} 的服务商。使用兼容接口时，请在模型名称前加 openai/。
  timeout: "{model} 超时，在分给它的时限内没有答复。请稍后重新运行，或调大 --deadline。"
  deadline: 模型超时，已到{seconds}秒的时限。请稍后重新运行，或调大 --deadline。
  task_time: 模型超时，已到该角色 max_execution_time 的{seconds}秒时限。
  calls: 模型调用次数已达上限（{limit}次）。确有需要，请调大 depot.yaml 中的 model.max_calls。
  tokens: token 用量已达上限（{limit}）。确有需要，请调大 depot.yaml 中的 model.max_tokens。
  blank: 模型的回复是空白的。
  cut_off: 模型的回复达到长度上限，被截断了。
  markup: 模型把工具调用写成了文字，没有作答。
  too_long: 模型的回答超过了 max_chars 规定的字数。
  language: 模型没有用中文回答。
  no_figures: 模型写的摘要里没有可以核对的数字。
  refused: 模型的回答与台账不符或没有依据，未通过核对。
  bad_arguments: 模型调用工具时参数有误。
  repeated_call: 模型重复了完全相同的工具调用。
  endless_tools: 模型不停地调用工具，始终没有作答。
  crash: CrewAI 出错中止：{detail}
  ended: CrewAI 的进程意外结束。请重新运行；也可能是电脑内存不足。
progress:
  loading: 正在加载 CrewAI
  asking: "{title}：正在询问 {model}"
  waiting: "{title}：{model} 出错，稍后重试"
  tool: "{title}：正在使用 {tool}"
  refused: "{title}：回答未通过核对"
  done: "{title}：已通过核对"
yaml:
  no_tasks: 文件里没有任何任务。请添加任务，或删除此文件以使用默认任务。
  second_summary: "任务 {name} 已经负责摘要，这里请写 `publish: section`。"
  later_task: "{name} 不在 {task} 之前执行，{task} 读不到它的回答。请把 {name} 移到前面。"
  ask_only: "{name} 只能在 `grainweek ask` 中使用：写周报的角色不能写入任何数据。请删去。"
  refused: 不能使用 {name}：{why}请删去这一行。
  why:
    writes: 除了报告中的文字，写周报的角色不能写入任何文件。
    runs_code: 角色只能使用内置工具，不能运行其他代码。
    reaches_out: 角色只能得到台账算出的数据，也只把它们发给自己的模型。
    not_prose: 每项任务只给出一段文字回答，以便核对。
    checked: 每个回答都由程序对照台账核对，不交给另一个模型评判。
    unattended: 周报在无人值守时运行。如需人工审核，请看过报告后再运行 `grainweek send`。
  unknown:
    agent: agents.yaml 里没有 {name} 这个角色。{hint}
    task: 没有 {name} 这项任务。{hint}
    tool: 没有 {name} 这个工具。{hint}
    topic: 没有 {name} 这个主题。{hint}
    condition: 没有 {name} 这个条件。{hint}
    placeholder: 没有 {name} 这个占位符。{hint}
