<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Give the number of clusters with -k, or a start with --centers or --start-rows.</source>
        <translation>请用 -k 指定簇数，或用 --centers、--start-rows 指定初始聚类中心。</translation>
    </message>
    <message>
        <source>The project&apos;s settings were changed after this result was made.</source>
        <translation>得到这个结果之后，项目的设置已被更改。</translation>
    </message>
    <message>
        <source>{why} To put them under the project&apos;s own rows, give --add.</source>
        <translation>{why}如需把它们追加到项目原有的数据之后，请加上 --add。</translation>
    </message>
    <message>
        <source>{why} If it was renamed, add --match &quot;{name}=NEW NAME&quot;.</source>
        <translation>{why} 如果该列改了名，请加上 --match &quot;{name}=新列名&quot;。</translation>
    </message>
    <message>
        <source>{why} To convert it, add --times &quot;{name}=FACTOR&quot;. A factor of 1 takes it as it is.</source>
        <translation>{why} 要换算，请加上 --times &quot;{name}=倍数&quot;；倍数为 1 表示按原值使用。</translation>
    </message>
    <message>
        <source>Silhouettes are estimated from a sample of {n:,} rows.</source>
        <translation>轮廓系数由随机抽取的 {n:,} 个样本估计得出。</translation>
    </message>
    <message>
        <source>The silhouette is best at the end of the range, so try higher too.</source>
        <translation>轮廓系数在范围末端最高，可以再试试更大的 k。</translation>
    </message>
    <message>
        <source>The rows are too close together to make {k} clusters.</source>
        <translation>各样本过于接近，无法分成 {k} 个簇。</translation>
    </message>
    <message>
        <source>The table would be too large to edit.</source>
        <translation>再添加的话，数据表就大得无法编辑了。</translation>
    </message>
    <message>
        <source>{name} is calculated by a formula.</source>
        <translation>{name} 是由公式计算得出的。</translation>
    </message>
    <message>
        <source>“{cell}” is no value of {name}.</source>
        <translation>“{cell}”不是 {name} 的取值。</translation>
    </message>
    <message>
        <source>The cells of {name} are of a type that cannot be edited.</source>
        <translation>{name} 的单元格属于无法编辑的类型。</translation>
    </message>
    <message>
        <source>The columns are used in their own units, with no scaling.</source>
        <translation>各列使用原始单位，未作标准化或归一化。</translation>
    </message>
    <message>
        <source>The columns are standardized (z-scores), so each counts equally.</source>
        <translation>各列已标准化（z 分数），因此权重相同。</translation>
    </message>
    <message>
        <source>The columns are rescaled to run from 0 to 1.</source>
        <translation>各列已归一化到 0 至 1。</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>has no weight</source>
        <translation>没有权重</translation>
    </message>
    <message>
        <source>fits no cluster</source>
        <translation>离群，已剔除</translation>
    </message>
    <message>
        <source>has no direction</source>
        <translation>没有方向</translation>
    </message>
    <message>
        <source>{n:,} {n:row lacks/rows lack} half of the columns or more, and {n:is/are} skipped.</source>
        <translation>有 {n:,} 个样本缺少一半或更多的列，已跳过。</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows} with gaps {n:is/are} skipped.</source>
        <translation>已跳过 {n:,} 个含缺失值的样本。</translation>
    </message>
    <message>
        <source>{n:,} {n:row is/rows are} left out.</source>
        <translation>已排除 {n:,} 个样本。</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows} with no weight {n:is/are} skipped.</source>
        <translation>有 {n:,} 个样本没有权重，已跳过。</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows} that {n:fits/fit} worst {n:is/are} set aside.</source>
        <translation>已剔除拟合最差的 {n:,} 个样本。</translation>
    </message>
    <message>
        <source>{n:,} {n:row has/rows have} no direction, since the values are too few or all the same, and {n:is/are} skipped.</source>
        <translation>{n:,} 个样本的值太少或全部相同，没有方向，已跳过。</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows} with gaps {n:is/are} clustered on the columns that {n:it has/they have}.</source>
        <translation>有 {n:,} 个样本含缺失值，按其已有的列聚类。</translation>
    </message>
    <message>
        <source>Gaps in {n:,} {n:row/rows} are filled with zero.</source>
        <translation>{n:,} 个样本的缺失值已填为 0。</translation>
    </message>
    <message>
        <source>Gaps in {n:,} {n:row/rows} are filled with column means.</source>
        <translation>已用列均值填补 {n:,} 个样本的缺失值。</translation>
    </message>
    <message>
        <source>Every row is left out. Loosen a condition, or put some rows back.</source>
        <translation>所有样本都被排除了。请放宽条件，或放回一些样本。</translation>
    </message>
    <message>
        <source>Every row has too many gaps. Use fewer columns, or fill the gaps.</source>
        <translation>每个样本的缺失值都太多。请少用几列，或填补缺失值。</translation>
    </message>
    <message>
        <source>init must have at most {k} {k:row/rows} of {d} {d:number/numbers}, but its shape is {shape}.</source>
        <translation>init 最多应有 {k} 行、每行 {d} 个数，但其形状为 {shape}。</translation>
    </message>
    <message>
        <source>There are {n:,} weights for {rows:,} rows.</source>
        <translation>有 {n:,} 个权重，却有 {rows:,} 行。</translation>
    </message>
    <message>
        <source>{name} must be a table of numbers: {why}.</source>
        <translation>{name} 必须是数值表：{why}。</translation>
    </message>
    <message>
        <source>{name} must have rows and columns, but its shape is {shape}.</source>
        <translation>{name} 必须有行和列，但其形状为 {shape}。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{first} and {n:,} more</source>
        <translation>{first}，另有 {n:,} 个</translation>
    </message>
    <message>
        <source>The numbers include a gap or an infinity. Remove or fill it first.</source>
        <translation>数值中含有缺失值或无穷大。请先删除或填补。</translation>
    </message>
    <message>
        <source>A value of {size:.3g} is too large to cluster. Use bigger units.</source>
        <translation>数值 {size:.3g} 太大，无法聚类。请换用更大的单位。</translation>
    </message>
    <message>
        <source>Values of {size:.3g} are too small to cluster. Use smaller units.</source>
        <translation>数值 {size:.3g} 太小，无法聚类。请换用更小的单位。</translation>
    </message>
    <message>
        <source>Weights must be positive, and the largest from 1e-12 to 1e15.</source>
        <translation>权重必须为正，且最大者在 1e-12 到 1e15 之间。</translation>
    </message>
    <message>
        <source>early {column}</source>
        <translation>{column} 较早</translation>
    </message>
    <message>
        <source>recent {column}</source>
        <translation>{column} 较近</translation>
    </message>
    <message>
        <source>high {column}</source>
        <translation>{column} 偏高</translation>
    </message>
    <message>
        <source>low {column}</source>
        <translation>{column} 偏低</translation>
    </message>
    <message>
        <source>{trait} (typically {own} against {overall})</source>
        <translation>{trait}（典型值 {own}，总体 {overall}）</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name}（{number}）</translation>
    </message>
    <message>
        <source>mid {column}</source>
        <translation>{column} 居中</translation>
    </message>
    <message>
        <source>{traits}</source>
        <translation>{traits}</translation>
    </message>
    <message>
        <source>fairly high {column}</source>
        <translation>{column} 较高</translation>
    </message>
    <message>
        <source>fairly low {column}</source>
        <translation>{column} 较低</translation>
    </message>
    <message>
        <source>highest {column}</source>
        <translation>{column} 最高</translation>
    </message>
    <message>
        <source>lowest {column}</source>
        <translation>{column} 最低</translation>
    </message>
    <message>
        <source>{name} ≈ {value}</source>
        <translation>{name} ≈ {value}</translation>
    </message>
    <message>
        <source>{trait} ({own} against {overall})</source>
        <translation>{trait}（{own}，全体为 {overall}）</translation>
    </message>
    <message>
        <source>close to the average</source>
        <translation>接近平均水平</translation>
    </message>
    <message>
        <source>{name} must be one of {words}, not {word}.</source>
        <translation>{name} 必须是 {words} 之一，不能是 {word}。</translation>
    </message>
    <message>
        <source>{title} ({name}) must be zero or more, not {value}.</source>
        <translation>{title}（{name}）必须大于或等于零，不能是 {value}。</translation>
    </message>
    <message>
        <source>{name} must be a whole number from {low} to {high:,}, not {value}.</source>
        <translation>{name} 必须是 {low} 到 {high:,} 之间的整数，不能是 {value}。</translation>
    </message>
    <message>
        <source>There are {n} starting centers, but k is {k}.</source>
        <translation>有 {n} 个初始聚类中心，但 k 为 {k}。</translation>
    </message>
    <message>
        <source>{number} · {name}</source>
        <translation>{number} · {name}</translation>
    </message>
    <message>
        <source>Cluster {number}</source>
        <translation>簇 {number}</translation>
    </message>
    <message>
        <source>k is {k}, but there {n:is/are} only {n:,} different {n:row/rows} to cluster. Choose a smaller k.</source>
        <translation>k 为 {k}，但只有 {n:,} 个互不相同的样本可供聚类。请减小 k。</translation>
    </message>
    <message>
        <source>The centers are at their starting places. Next, each row joins the nearest.</source>
        <translation>聚类中心位于初始位置。下一步，把每个样本分配给最近的中心。</translation>
    </message>
    <message>
        <source>You moved center {which}. The run goes on from there.</source>
        <translation>你移动了聚类中心 {which}，迭代从这里继续。</translation>
    </message>
    <message>
        <source>The run ends after iteration {i}. For the result, each row joins its nearest center once more.</source>
        <translation>第 {i} 次迭代后停止。最后再把每个样本分配给最近的中心，得到结果。</translation>
    </message>
    <message>
        <source>The search moved {n:center/centers} {which} elsewhere, which lowered the error by {gain:.3g}%.</source>
        <translation>搜索把聚类中心 {which} 移到了别处，误差降低了 {gain:.3g}%。</translation>
    </message>
    <message>
        <source>The search shifted the borders, which lowered the error by {gain:.3g}%.</source>
        <translation>搜索调整了簇的边界，误差降低了 {gain:.3g}%。</translation>
    </message>
    <message>
        <source>Iteration {i}: {n:center/centers} {which} had no rows, and jumped to a row.</source>
        <translation>第 {i} 次迭代：聚类中心 {which} 没有分到样本（空簇），于是改选一个样本作为中心。</translation>
    </message>
    <message>
        <source>Iteration {i}: each center moved to {goal}.</source>
        <translation>第 {i} 次迭代：把每个聚类中心更新为{goal}。</translation>
    </message>
    <message>
        <source>Iteration {i}: the rows joined the nearest centers that the size limits allow.</source>
        <translation>第 {i} 次迭代：在簇大小的限制下，把样本分配给尽可能近的中心。</translation>
    </message>
    <message>
        <source>Iteration {i}: the rows joined their nearest centers, but for the {trim:,} that fit worst.</source>
        <translation>第 {i} 次迭代：剔除拟合最差的 {trim:,} 个样本，其余分配给最近的中心。</translation>
    </message>
    <message>
        <source>Iteration {i}: every row joined its nearest center.</source>
        <translation>第 {i} 次迭代：把每个样本分配给最近的中心。</translation>
    </message>
    <message>
        <source>Iteration {i}: no row changed cluster.</source>
        <translation>第 {i} 次迭代：没有样本改变所属的簇。</translation>
    </message>
    <message>
        <source>Iteration {i}: {changed:,} {changed:row/rows} changed cluster.</source>
        <translation>第 {i} 次迭代：{changed:,} 个样本改变了所属的簇。</translation>
    </message>
    <message>
        <source>The program picked these starting centers. A search will follow.</source>
        <translation>程序选出了这些初始聚类中心，之后还会搜索更好的结果。</translation>
    </message>
    <message>
        <source>The program picked these starting centers, from seed {n}.</source>
        <translation>程序用随机种子 {n} 选出了这些初始聚类中心。</translation>
    </message>
    <message>
        <source>You placed {placed} of {k} centers, and the program added {n}.</source>
        <translation>{k} 个中心里你放置了 {placed} 个，程序补上了 {n} 个。</translation>
    </message>
    <message>
        <source>the median of its rows</source>
        <translation>本簇样本的中位数</translation>
    </message>
    <message>
        <source>the mean direction of its rows</source>
        <translation>本簇样本的平均方向</translation>
    </message>
    <message>
        <source>the mean of its rows</source>
        <translation>本簇样本的均值</translation>
    </message>
    <message>
        <source>Each center is {goal}.</source>
        <translation>每个聚类中心是{goal}。</translation>
    </message>
    <message>
        <source>The clusters were held to equal sizes.</source>
        <translation>各簇的大小被限制为相等。</translation>
    </message>
    <message>
        <source>Each cluster had to have at least {n:,} {n:row/rows}.</source>
        <translation>每个簇至少须有 {n:,} 个样本。</translation>
    </message>
    <message>
        <source>Each cluster could have at most {n:,} {n:row/rows}.</source>
        <translation>每个簇至多可有 {n:,} 个样本。</translation>
    </message>
    <message>
        <source>Size limits cannot bind new rows, so each joins its nearest center.</source>
        <translation>簇大小的限制无法约束新样本，因此每个新样本都归入最近的中心。</translation>
    </message>
    <message>
        <source>A new row is set aside if it is farther out than any row that was kept.</source>
        <translation>新样本到中心的距离若超过所有保留的样本，就会被剔除。</translation>
    </message>
    <message>
        <source>Not converged: you stopped the run.</source>
        <translation>未收敛：运行已被手动停止。</translation>
    </message>
    <message>
        <source>{n} {n:iteration/iterations}</source>
        <translation>迭代 {n} 次</translation>
    </message>
    <message>
        <source>a start of {first} {first:iteration/iterations}, a search with {n} {n:improvement/improvements} and a last descent of {last}</source>
        <translation>先迭代 {first} 次，经搜索改进 {n} 次，再{last}</translation>
    </message>
    <message>
        <source>Not converged: the limit was reached after {course}.</source>
        <translation>未收敛：{course}后达到上限。</translation>
    </message>
    <message>
        <source>Converged after {course}.</source>
        <translation>{course}后收敛。</translation>
    </message>
    <message>
        <source>no row changed cluster</source>
        <translation>没有样本改变所属的簇</translation>
    </message>
    <message>
        <source>the centers moved less than the tolerance</source>
        <translation>聚类中心的移动距离小于容差</translation>
    </message>
    <message>
        <source>few enough rows changed cluster</source>
        <translation>改变所属簇的样本已足够少</translation>
    </message>
    <message>
        <source>rows still changed cluster, but the error no longer fell</source>
        <translation>仍有样本改变所属的簇，但误差不再下降</translation>
    </message>
    <message>
        <source>Converged after {course}: {why}.</source>
        <translation>{course}后收敛：{why}。</translation>
    </message>
    <message>
        <source>Improve lowered the error by {gain:.3g}%, from {before} to {after}.</source>
        <translation>改进使误差降低了 {gain:.3g}%，从 {before} 降到 {after}。</translation>
    </message>
    <message>
        <source>Improve found nothing better.</source>
        <translation>改进没有找到更好的结果。</translation>
    </message>
    <message>
        <source>{n:Center/Centers} {which} had no rows at some point, and jumped to a row.</source>
        <translation>聚类中心 {which} 曾出现空簇，已改选一个样本作为中心。</translation>
    </message>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
    <message>
        <source>{name} (log scale)</source>
        <translation>{name}（对数刻度）</translation>
    </message>
    <message>
        <source>{name} has many negative values, so it has no logarithm.</source>
        <translation>{name} 有很多负值，不能取对数。</translation>
    </message>
    <message>
        <source>{name} (by rank)</source>
        <translation>{name}（按秩次）</translation>
    </message>
    <message>
        <source>{name} (days before the latest)</source>
        <translation>{name}（距最晚日期的天数）</translation>
    </message>
    <message>
        <source>Component {n} ({share:.0%}): {names}</source>
        <translation>主成分 {n}（{share:.0%}）：{names}</translation>
    </message>
    <message>
        <source>Cannot write {file}: its name must end in {n:this/one of these}: {endings}.</source>
        <translation>无法写入 {file}：文件名必须以 {endings} 结尾。</translation>
    </message>
    <message>
        <source>Cannot write {file}: there is no such folder.</source>
        <translation>无法写入 {file}：文件夹不存在。</translation>
    </message>
    <message>
        <source>Cannot write {file}: it is a folder.</source>
        <translation>无法写入 {file}：这是一个文件夹。</translation>
    </message>
    <message>
        <source>{file} is an input, and is never overwritten. Choose another name.</source>
        <translation>{file} 是输入文件，不会被覆盖。请换一个文件名。</translation>
    </message>
    <message>
        <source>Cannot write {file}: {why}. Any older file is unchanged. Check that the disk has room and that no other program has the file open.</source>
        <translation>无法写入 {file}：{why}。原有文件未被改动。请检查磁盘空间是否充足，以及文件是否被其他程序打开。</translation>
    </message>
    <message>
        <source>Each line needs {d:,} numbers, with a comma and a space between.</source>
        <translation>每行需要 {d:,} 个数，用逗号加空格隔开。</translation>
    </message>
    <message>
        <source>Each center needs {d} {d:number/numbers}, for {names}, but these have {n}.</source>
        <translation>每个聚类中心需要 {d} 个数（对应 {names}），但这里有 {n} 个。</translation>
    </message>
    <message>
        <source>Center {number} has a gap where a number should be.</source>
        <translation>聚类中心 {number} 缺少一个数。</translation>
    </message>
    <message>
        <source>Each center needs {d} cells, for {names}, but these have {n}.</source>
        <translation>每个中心需要 {d} 个值（{names}），但这里有 {n} 个。</translation>
    </message>
    <message>
        <source>an earlier result</source>
        <translation>先前的结果</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常数</translation>
    </message>
    <message>
        <source>mostly empty</source>
        <translation>大多为空</translation>
    </message>
    <message>
        <source>an ID or code</source>
        <translation>编号或代码</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The text&apos;s encoding was guessed to be {name}. If names look garbled, choose another in the import options, or with --encoding.</source>
        <translation>文本的编码被推测为 {name}。如果名称显示为乱码，请在导入选项中或用 --encoding 另选一种。</translation>
    </message>
    <message>
        <source>In {names}, numbers with a flag or unit, as in “{cell}”, are read without it.</source>
        <translation>{names} 中带有标记或单位的数（如“{cell}”）按去掉它之后的数值读取。</translation>
    </message>
    <message>
        <source>The first line, “{text}”, gives the table&apos;s size, and is left out.</source>
        <translation>第一行“{text}”给出的是表的大小，已略去。</translation>
    </message>
    <message>
        <source>{n:,} hidden {n:row is/rows are} used like the others.</source>
        <translation>有 {n:,} 个隐藏的行与其他行一样参与了聚类。</translation>
    </message>
    <message>
        <source>{n:,} hidden {n:row is/rows are} left out.</source>
        <translation>已排除 {n:,} 个隐藏的行。</translation>
    </message>
    <message>
        <source>{code} is taken for a code that means “missing” in {names}.</source>
        <translation>{names} 中的 {code} 被视为表示“缺失”的代码。</translation>
    </message>
    <message>
        <source>{n:,} rows are grouped into {groups:,}, one for each {name}.</source>
        <translation>{n:,} 行按 {name} 汇总为 {groups:,} 行。</translation>
    </message>
    <message>
        <source>a category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>counts the rows</source>
        <translation>行序号</translation>
    </message>
    <message>
        <source>a weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>It is no kind of table that this program reads. If it is text after all, choose its encoding in the import options, or with --encoding.</source>
        <translation>这不是本程序能读取的表格。如果它确实是文本，请在导入选项中或用 --encoding 指定编码。</translation>
    </message>
    <message>
        <source>There is no encoding called {name}.</source>
        <translation>没有名为 {name} 的编码。</translation>
    </message>
    <message>
        <source>It is not {name} text. Choose its encoding in the import options, or with --encoding.</source>
        <translation>它不是 {name} 文本。请在导入选项中或用 --encoding 指定编码。</translation>
    </message>
    <message>
        <source>{why}</source>
        <translation>{why}</translation>
    </message>
    <message>
        <source>Line {line} has {n} cells, but the table has {width} {width:column/columns}. Mend that line, or choose another separator or header row.</source>
        <translation>第 {line} 行有 {n} 个单元格，但表格只有 {width} 列。请修正该行，或选择其他分隔符或表头行。</translation>
    </message>
    <message>
        <source>Line {line} has too few cells. Blanks cannot show which is missing, so the last is taken to be.</source>
        <translation>第 {line} 行的单元格太少。从空格无法判断缺少哪一个，因此视为缺少最后一个。</translation>
    </message>
    <message>
        <source>An Excel sheet holds {rows:,} rows and {columns:,} columns, and this table has {n:,} and {width:,}. Export it as CSV or Parquet.</source>
        <translation>Excel 工作表最多容纳 {rows:,} 行、{columns:,} 列，而此表有 {n:,} 行、{width:,} 列。请导出为 CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>A cell has more text than Excel can hold. Export it as CSV or Parquet.</source>
        <translation>有单元格的文本超出了 Excel 的容量。请导出为 CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>It holds Python objects, which are not safe to open. Save plain numbers.</source>
        <translation>其中含有 Python 对象，打开不安全。请保存为普通数值。</translation>
    </message>
    <message>
        <source>It is an R data file. In R, save the table with write.csv.</source>
        <translation>这是 R 的数据文件。请在 R 中用 write.csv 保存该表。</translation>
    </message>
    <message>
        <source>It is a kind of picture that this program does not read. Save it as PNG or JPEG.</source>
        <translation>本程序不能读取这种图像格式。请另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>It is a version 7.3 MATLAB file. Save it again with the option -v7.</source>
        <translation>它是 7.3 版的 MATLAB 文件。请用 -v7 选项重新保存。</translation>
    </message>
    <message>
        <source>It is a Python pickle, which is not safe to open. Save it as CSV or Parquet.</source>
        <translation>这是 Python 的 pickle 文件，打开它不安全。请另存为 CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>It is packed in a way that this program does not read. Unpack it first.</source>
        <translation>本程序不能读取这种压缩格式。请先解压。</translation>
    </message>
    <message>
        <source>It is in the format of {kind}. Export its table as CSV or Excel.</source>
        <translation>这是 {kind} 格式的文件。请把其中的表导出为 CSV 或 Excel。</translation>
    </message>
    <message>
        <source>It has no matrix of numbers.</source>
        <translation>其中没有数值矩阵。</translation>
    </message>
    <message>
        <source>It is an ARFF file without its @attribute or @data lines.</source>
        <translation>这个 ARFF 文件缺少 @attribute 或 @data 行。</translation>
    </message>
    <message>
        <source>It is a sparse ARFF file. Save it in the ordinary form.</source>
        <translation>它是稀疏格式的 ARFF 文件。请保存为普通格式。</translation>
    </message>
    <message>
        <source>Its shape is {shape}, which is not rows and columns.</source>
        <translation>其形状为 {shape}，不是行和列。</translation>
    </message>
    <message>
        <source>It holds complex numbers.</source>
        <translation>其中含有复数。</translation>
    </message>
    <message>
        <source>It has no rows of data.</source>
        <translation>其中没有数据行。</translation>
    </message>
    <message>
        <source>{n} {n:row/rows} of totals {n:is/are} left out, starting “{text}”.</source>
        <translation>已略去 {n} 个合计行，第一个是“{text}”。</translation>
    </message>
    <message>
        <source>The text around the points is left out: “{text}”.</source>
        <translation>已略去样本前后的文字：“{text}”。</translation>
    </message>
    <message>
        <source>Its {pixels:,} pixels have {n:,} different colors. Each color is a row, and counts as often as it occurs.</source>
        <translation>图像的 {pixels:,} 个像素共有 {n:,} 种颜色。每种颜色是一个样本，以其像素数为权重。</translation>
    </message>
    <message>
        <source>{n:,} {n:row has/rows have} no {name}, and {n:is/are} left out.</source>
        <translation>有 {n:,} 行没有 {name}，已排除。</translation>
    </message>
    <message>
        <source>{n:,} {n:row has/rows have} no {name}, and {n:is/are} under no column.</source>
        <translation>{n:,} 行缺少 {name}，未计入任何一列。</translation>
    </message>
    <message>
        <source>These values of {name} were not clustered, so their rows do not count: {names}.</source>
        <translation>{name}的这些取值未参与聚类，因此相应的行不计入：{names}。</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows} of {file} {n:is/are} in an earlier file too.</source>
        <translation>{file} 中有 {n:,} 行也出现在之前的文件中。</translation>
    </message>
    <message>
        <source>Only numbers become rows, so these are left out: {names}.</source>
        <translation>只有数值列会转为行，以下列未包含：{names}。</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows} of {names} {n:is/are} appended.</source>
        <translation>已追加 {names} 的 {n:,} 行。</translation>
    </message>
    <message>
        <source>{file} has no column {names}, so its rows have gaps there.</source>
        <translation>{file} 没有 {names} 列，其各行在这些列上为缺失值。</translation>
    </message>
    <message>
        <source>The file marks {names} as no measurements.</source>
        <translation>文件标明 {names} 不是测量值。</translation>
    </message>
    <message>
        <source>Left out for having over 38 digits: {names}.</source>
        <translation>因超过 38 位数字而未读取：{names}。</translation>
    </message>
    <message>
        <source>In {names}, a time such as 1:30 is read as 1.5 hours.</source>
        <translation>{names} 中的时间按小时计，如 1:30 读作 1.5 小时。</translation>
    </message>
    <message>
        <source>In {names}, a time such as 1:30 is read as 1.5 minutes.</source>
        <translation>{names} 中的时间按分钟计，如 1:30 读作 1.5 分钟。</translation>
    </message>
    <message>
        <source>In {names}, {code} occurs {n:,} {n:time/times}. Is it a real value, or a code for “missing”?</source>
        <translation>{names} 中 {code} 出现了 {n:,} 次。它是真实数值，还是表示“缺失”的代码？</translation>
    </message>
    <message>
        <source>{n} {n:row seems/rows seem} to sum up others, starting “{text}”. {n:Is it a total/Are they totals}?</source>
        <translation>有 {n} 行像是其他行的合计，从“{text}”开始。是合计行吗？</translation>
    </message>
    <message>
        <source>After a blank row, “{text}” looks like a header. Does another table begin there?</source>
        <translation>空行之后的“{text}”像是表头。从这里开始是另一张表吗？</translation>
    </message>
    <message>
        <source>In {names}, is the mark in “{cell}” for decimals or for thousands?</source>
        <translation>{names} 中“{cell}”里的符号是小数点还是千位分隔符？</translation>
    </message>
    <message>
        <source>In {names}, does “{cell}” have the day or the month first?</source>
        <translation>{names} 中的“{cell}”是日在前还是月在前？</translation>
    </message>
    <message>
        <source>row names</source>
        <translation>样本名称</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空列</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>known groups</source>
        <translation>已知分组</translation>
    </message>
    <message>
        <source>bookkeeping</source>
        <translation>导出附加信息</translation>
    </message>
    <message>
        <source>a description</source>
        <translation>说明列</translation>
    </message>
    <message>
        <source>not a place</source>
        <translation>不是位置</translation>
    </message>
    <message>
        <source>mixed units</source>
        <translation>单位不一</translation>
    </message>
    <message>
        <source>counted twice</source>
        <translation>重复计入</translation>
    </message>
    <message>
        <source>a summary</source>
        <translation>汇总信息</translation>
    </message>
    <message>
        <source>K-means finds no clear clusters up to k = {most}. There may still be groups that overlap, or are not round.</source>
        <translation>在 k ≤ {most} 的范围内，K 均值没有找到清晰的簇。数据中仍可能存在相互重叠或非球形的组。</translation>
    </message>
    <message>
        <source>{n} {n:row is/rows are} too few to test for clear clusters.</source>
        <translation>只有 {n} 个样本，太少，无法检验是否存在清晰的簇。</translation>
    </message>
    <message>
        <source>k = {k} is a practical choice, whose smallest cluster has {share:.0%} of the rows.</source>
        <translation>k = {k} 是实用的选择，其最小的簇占样本的 {share:.0%}。</translation>
    </message>
    <message>
        <source>But its smallest cluster has only {share:%} of the rows, which may be too few to act on.</source>
        <translation>但其最小的簇只占样本的 {share:%}，可能小到难以利用。</translation>
    </message>
    <message>
        <source>k = {k} is suggested, with a silhouette of {silhouette:.2f}.</source>
        <translation>建议 k = {k}，轮廓系数为 {silhouette:.2f}。</translation>
    </message>
    <message>
        <source>The error bends most there, and the silhouette is highest.</source>
        <translation>此处误差曲线的肘部最明显，轮廓系数也最高。</translation>
    </message>
    <message>
        <source>The error bends most there, which outweighs the higher silhouette at k = {highest}.</source>
        <translation>虽然 k = {highest} 的轮廓系数更高，但此处的肘部最明显，综合更优。</translation>
    </message>
    <message>
        <source>That is the highest, which outweighs the sharper bend in the error at k = {sharpest}.</source>
        <translation>虽然 k = {sharpest} 的肘部更明显，但此处的轮廓系数最高，综合更优。</translation>
    </message>
    <message>
        <source>The error bends more at k = {sharpest} and the silhouette is higher at k = {highest}, but it does best on the two together.</source>
        <translation>k = {sharpest} 的肘部更明显，k = {highest} 的轮廓系数更高，但两项综合以它最优。</translation>
    </message>
    <message>
        <source>k = {best} scores better, but it was passed over: one cloud of rows with no groups could give such clusters.</source>
        <translation>k = {best} 得分更高，但未予采用：没有分组结构的数据也能分出那样的簇。</translation>
    </message>
    <message>
        <source>k = {best} scores better, but it was passed over: it has a cluster with too few rows to test.</source>
        <translation>k = {best} 得分更高，但未予采用：其中有的簇样本太少，无法检验。</translation>
    </message>
    <message>
        <source>In {name}, {n:,} {n:cell is not a number/cells are not numbers} and {n:counts as a gap/count as gaps}, starting with “{text}” in row {row:,}.</source>
        <translation>{name} 中有 {n:,} 个单元格不是数值，按缺失值处理，第一个是第 {row:,} 行的“{text}”。</translation>
    </message>
    <message>
        <source>{name} mixes units, as in {cells}. The numbers are read as they are written.</source>
        <translation>{name} 混用了不同单位，例如 {cells}。数值按原样读取。</translation>
    </message>
    <message>
        <source>too many gaps</source>
        <translation>缺失太多</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>The header must be one of the first {n} rows, not row {row}.</source>
        <translation>表头必须在前 {n} 行之内，不能是第 {row} 行。</translation>
    </message>
    <message>
        <source>{n} {n:line/lines} above the table {n:is/are} left out, starting “{text}”.</source>
        <translation>已略去表格上方的 {n} 行，第一行是“{text}”。</translation>
    </message>
    <message>
        <source>The row “{text}” under the header is left out.</source>
        <translation>已略去表头下方的“{text}”一行。</translation>
    </message>
    <message>
        <source>There is no header row, so the columns are numbered.</source>
        <translation>没有表头行，因此各列按序号命名。</translation>
    </message>
    <message>
        <source>The row “{text}” is taken for the header.</source>
        <translation>“{text}”一行被视为表头。</translation>
    </message>
    <message>
        <source>The header is one name short, so the first column names the rows.</source>
        <translation>表头少一个名称，因此第一列被视为行名。</translation>
    </message>
    <message>
        <source>It has about {n:,} rows, and the limit is {most:,}.</source>
        <translation>它大约有 {n:,} 行，而上限是 {most:,} 行。</translation>
    </message>
    <message>
        <source>It has {n:,} columns, and the limit is {most:,}.</source>
        <translation>它有 {n:,} 列，上限为 {most:,} 列。</translation>
    </message>
    <message>
        <source>It needs about {needed:.1f} GB of memory, and {free:.1f} GB is free.</source>
        <translation>它大约需要 {needed:.1f} GB 内存，而可用内存为 {free:.1f} GB。</translation>
    </message>
    <message>
        <source>In {names}, the mark in “{cell}” could be for decimals or for thousands. It is read as {value}; if that is wrong, set the decimal mark.</source>
        <translation>在 {names} 中，“{cell}”里的符号可能是小数点，也可能是千位分隔符。现读作 {value}；如有误，请设置小数点符号。</translation>
    </message>
    <message>
        <source>{name} ({why})</source>
        <translation>{name}（{why}）</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>未选用</translation>
    </message>
    <message>
        <source>Columns left out: {columns:all}.</source>
        <translation>未使用的列：{columns:all}。</translation>
    </message>
    <message>
        <source>Columns left out: {columns}.</source>
        <translation>未使用的列：{columns}。</translation>
    </message>
    <message>
        <source>Most of the gaps are in {names}.</source>
        <translation>缺失值主要在 {names} 中。</translation>
    </message>
    <message>
        <source>{n:,} of the {rows:,} rows have no cluster.</source>
        <translation>{rows:,} 行中有 {n:,} 行未分入任何簇。</translation>
    </message>
    <message>
        <source>In {names}, a center is not the mean.</source>
        <translation>在 {names} 中，中心不是平均值。</translation>
    </message>
    <message>
        <source>Used as logarithms: {names}.</source>
        <translation>取对数：{names}。</translation>
    </message>
    <message>
        <source>Used as ranks: {names}.</source>
        <translation>取秩次：{names}。</translation>
    </message>
    <message>
        <source>Used as categories: {names}.</source>
        <translation>作为类别：{names}。</translation>
    </message>
    <message>
        <source>Used as ordered scales: {names}.</source>
        <translation>作为有序量表：{names}。</translation>
    </message>
    <message>
        <source>Used as days before the latest date: {names}.</source>
        <translation>作为距最晚日期的天数：{names}。</translation>
    </message>
    <message>
        <source>Two-valued, and coded like categories: {names}.</source>
        <translation>只有两个取值，按类别编码：{names}。</translation>
    </message>
    <message>
        <source>Empty in the rows that are used, and so without a say: {names}.</source>
        <translation>在所用的行中全为空，因此不参与聚类：{names}。</translation>
    </message>
    <message>
        <source>Held within 4 standard deviations: {names}.</source>
        <translation>限制在 4 个标准差以内：{names}。</translation>
    </message>
    <message>
        <source>Only a center&apos;s direction counts. Profiles has the means.</source>
        <translation>中心只有方向起作用。均值请见簇画像。</translation>
    </message>
    <message>
        <source>In {name}, {values} {n:lies/lie} far beyond the rest, and {n:is/are} capped.</source>
        <translation>{name} 中的 {values} 远离其余的值，已被截断。</translation>
    </message>
    <message>
        <source>Importance: {pairs}.</source>
        <translation>重要性：{pairs}。</translation>
    </message>
    <message>
        <source>Rows are weighted by {name}.</source>
        <translation>各样本按 {name} 加权。</translation>
    </message>
    <message>
        <source>Only rows with {conditions} are used.</source>
        <translation>只使用满足 {conditions} 的样本。</translation>
    </message>
    <message>
        <source>{name} seems to hold the rows&apos; weights.</source>
        <translation>{name} 像是各样本的权重。</translation>
    </message>
    <message>
        <source>It was saved by a newer version of this program. Please update.</source>
        <translation>它由更新版本的程序保存。请升级本程序。</translation>
    </message>
    <message>
        <source>It is damaged, or is not a project.</source>
        <translation>它已损坏，或者不是项目文件。</translation>
    </message>
    <message>
        <source>{why}.</source>
        <translation>{why}。</translation>
    </message>
    <message>
        <source>Cannot read {file}. {why}</source>
        <translation>无法读取 {file}。{why}</translation>
    </message>
    <message>
        <source>{file} has no result.</source>
        <translation>{file} 中没有结果。</translation>
    </message>
    <message>
        <source>{file} has no result {n}, only {kept:all}.</source>
        <translation>{file} 中没有结果 {n}，只有 {kept:all}。</translation>
    </message>
    <message>
        <source>A grouped table cannot be read again without its file. Open that file.</source>
        <translation>没有原文件，无法重新读取已汇总的表。请打开原文件。</translation>
    </message>
    <message>
        <source>That needs the file. Open it again, or select those rows and leave them out.</source>
        <translation>这需要原文件。请重新打开它，或选中这些行并排除。</translation>
    </message>
    <message>
        <source>There is not enough free memory.</source>
        <translation>可用内存不足。</translation>
    </message>
    <message>
        <source>It is damaged, locked by a password, or not a table ({why}).</source>
        <translation>它已损坏、受密码保护，或者不是表格（{why}）。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>它是一个文件夹。</translation>
    </message>
    <message>
        <source>Another program has changes to this database under way. Close that first.</source>
        <translation>另一个程序正在修改这个数据库。请先关闭它。</translation>
    </message>
    <message>
        <source>Another program, such as Excel, has it open, or you may not read it. Close it there, and try again.</source>
        <translation>它正被 Excel 等其他程序打开，或者你没有读取权限。请先在那里关闭它，然后重试。</translation>
    </message>
    <message>
        <source>Five groups</source>
        <translation>五个簇</translation>
    </message>
    <message>
        <source>Well apart. Start here.</source>
        <translation>彼此分得很开。从这里开始。</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>The textbook classic.</source>
        <translation>教科书中的经典数据。</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>帕尔默企鹅</translation>
    </message>
    <message>
        <source>Real data, with gaps.</source>
        <translation>含缺失值的真实数据。</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>局部最优</translation>
    </message>
    <message>
        <source>A bad start. Run, then Improve.</source>
        <translation>初始中心选得不好。先运行，再改进。</translation>
    </message>
    <message>
        <source>An exercise</source>
        <translation>一道习题</translation>
    </message>
    <message>
        <source>Nine points, to work by hand.</source>
        <translation>九个样本，可以手算。</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>一幅图像</translation>
    </message>
    <message>
        <source>A photo in eight colors.</source>
        <translation>用八种颜色表示一张照片。</translation>
    </message>
    <message>
        <source>Customers</source>
        <translation>客户分群</translation>
    </message>
    <message>
        <source>Numbers, words and gaps.</source>
        <translation>有数值、类别和缺失值。</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>订单明细</translation>
    </message>
    <message>
        <source>To calculate on and group.</source>
        <translation>练习计算与分组汇总。</translation>
    </message>
    <message>
        <source>Two moons</source>
        <translation>双月形</translation>
    </message>
    <message>
        <source>Shapes that k-means gets wrong.</source>
        <translation>K 均值不擅长的形状。</translation>
    </message>
    <message>
        <source>Big and small</source>
        <translation>一大两小</translation>
    </message>
    <message>
        <source>Uneven sizes mislead it too.</source>
        <translation>各簇大小悬殊时也会出错。</translation>
    </message>
    <message>
        <source>The separator must be one character, or one of {names}.</source>
        <translation>分隔符必须是单个字符，或 {names} 之一。</translation>
    </message>
    <message>
        <source>{file} has no column “{name}”. Its columns are {names}.</source>
        <translation>{file} 中没有“{name}”列。现有的列为 {names}。</translation>
    </message>
    <message>
        <source>The column “{name}” does not hold numbers.</source>
        <translation>“{name}”列不是数值列。</translation>
    </message>
    <message>
        <source>In {name} of {file}, “{cell}” could have the day or the month first. Choose the order of dates in the import options, or with --date-order.</source>
        <translation>在 {file} 的{name}中，“{cell}”可能日在前，也可能月在前。请在导入选项中或用 --date-order 指定日期顺序。</translation>
    </message>
    <message>
        <source>The column “{name}” does not hold dates.</source>
        <translation>列“{name}”不是日期。</translation>
    </message>
    <message>
        <source>Another table follows the first, from “{text}”. Its {n:,} rows are left out.</source>
        <translation>第一个表格之后还有另一个表格，从“{text}”开始。已略去它的 {n:,} 行。</translation>
    </message>
    <message>
        <source>{n:,} empty {n:row/rows} within the table {n:is/are} left out.</source>
        <translation>已略去表格中的 {n:,} 个空行。</translation>
    </message>
    <message>
        <source>{n} {n:row/rows} of notes or repeated names {n:is/are} left out, starting “{text}”.</source>
        <translation>已略去 {n} 行注释或重复的表头，第一行是“{text}”。</translation>
    </message>
    <message>
        <source>It is damaged, is locked by a password, or has a stray cell far from its table.</source>
        <translation>它已损坏、受密码保护，或者有远离表格的零散单元格。</translation>
    </message>
    <message>
        <source>It has no “{name}”, only {names}.</source>
        <translation>其中没有“{name}”，只有 {names}。</translation>
    </message>
    <message>
        <source>It holds no table.</source>
        <translation>其中没有表。</translation>
    </message>
    <message>
        <source>“{name}” is read. The file also has {others}.</source>
        <translation>已读取“{name}”。文件中还有 {others}。</translation>
    </message>
    <message>
        <source>A sheet has a stray cell far from its table, out to column {column} and row {row}. Delete it in the spreadsheet, or save the table as CSV.</source>
        <translation>某个工作表中有远离表格的零散单元格，范围达到 {column} 列、第 {row} 行。请在电子表格中删除它，或把表格另存为 CSV。</translation>
    </message>
    <message>
        <source>That is too much for the clipboard. Export it to a file instead.</source>
        <translation>内容太多，无法放入剪贴板。请改为导出到文件。</translation>
    </message>
    <message>
        <source>{n:,} {n:cell/cells} that a spreadsheet would run as a formula got a leading apostrophe.</source>
        <translation>有 {n:,} 个单元格会被电子表格当作公式执行，已在其前面加上单引号。</translation>
    </message>
    <message>
        <source>+ {n} more</source>
        <translation>另有 {n} 个</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>秩次</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Ordered scale</source>
        <translation>有序量表</translation>
    </message>
    <message>
        <source>Days before the latest</source>
        <translation>距最晚日期的天数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Own units</source>
        <translation>原始单位</translation>
    </message>
    <message>
        <source>Standardize</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>归一化（0 至 1）</translation>
    </message>
    <message>
        <source>What to do with a row that has an empty cell.</source>
        <translation>如何处理含空单元格的样本。</translation>
    </message>
    <message>
        <source>Use what the row has</source>
        <translation>使用该样本已有的值</translation>
    </message>
    <message>
        <source>Skip the row</source>
        <translation>跳过该样本</translation>
    </message>
    <message>
        <source>Fill with the mean</source>
        <translation>用均值填补</translation>
    </message>
    <message>
        <source>Fill with zero</source>
        <translation>填为 0</translation>
    </message>
    <message>
        <source>There is no treatment called {names}.</source>
        <translation>没有名为 {names} 的处理方式。</translation>
    </message>
    <message>
        <source>An importance must be from 0.000001 to 1,000,000.</source>
        <translation>重要性必须在 0.000001 到 1,000,000 之间。</translation>
    </message>
    <message>
        <source>k-means++</source>
        <translation>k-means++</translation>
    </message>
    <message>
        <source>Random rows</source>
        <translation>随机选取样本</translation>
    </message>
    <message>
        <source>Random places</source>
        <translation>随机位置</translation>
    </message>
    <message>
        <source>Random partition</source>
        <translation>随机划分</translation>
    </message>
    <message>
        <source>Farthest points</source>
        <translation>最远点优先</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离度量</translation>
    </message>
    <message>
        <source>Cosine sees only a row&apos;s proportions, and correlation only its pattern.</source>
        <translation>余弦距离只看样本各值的比例，相关距离只看其变化模式。</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>With Manhattan distance a center is its rows&apos; median, unless you choose the mean.</source>
        <translation>使用曼哈顿距离时，中心默认取本簇样本的中位数，也可改用均值。</translation>
    </message>
    <message>
        <source>Equal sizes</source>
        <translation>各簇等大</translation>
    </message>
    <message>
        <source>The clusters differ by one row at most.</source>
        <translation>各簇的样本数至多相差一个。</translation>
    </message>
    <message>
        <source>Fewest rows</source>
        <translation>最少样本数</translation>
    </message>
    <message>
        <source>In each cluster.</source>
        <translation>指每个簇的样本数。</translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation>最多样本数</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>剔除离群点</translation>
    </message>
    <message>
        <source>This many rows, those that fit worst, get no cluster.</source>
        <translation>拟合最差的这么多个样本不归入任何簇。</translation>
    </message>
    <message>
        <source>Lloyd</source>
        <translation>Lloyd</translation>
    </message>
    <message>
        <source>MacQueen</source>
        <translation>MacQueen</translation>
    </message>
    <message>
        <source>Hartigan</source>
        <translation>Hartigan</translation>
    </message>
    <message>
        <source>Farthest row</source>
        <translation>最远的样本</translation>
    </message>
    <message>
        <source>Random row</source>
        <translation>随机一个样本</translation>
    </message>
    <message>
        <source>MacQueen&apos;s and Hartigan&apos;s rules are only for Euclidean distance, with no size limits and no rows set aside.</source>
        <translation>MacQueen 和 Hartigan 算法只适用于欧氏距离，且不能限制簇的大小或剔除离群点。</translation>
    </message>
    <message>
        <source>Medians go only with Manhattan distance.</source>
        <translation>中位数只能与曼哈顿距离一起使用。</translation>
    </message>
    <message>
        <source>Choose either equal sizes, or the fewest and the most rows.</source>
        <translation>“各簇等大”与最少、最多样本数只能选用一种。</translation>
    </message>
    <message>
        <source>{n} {n:center/centers} chosen by the user</source>
        <translation>用户选定的 {n} 个聚类中心</translation>
    </message>
    <message>
        <source>{n:,} of the {rows:,} rows of {file} were divided into {k} {k:cluster/clusters} by k-means with the {distance} distance (kmeans-gui {version}), on the columns {columns:all}.</source>
        <translation>采用基于{distance}距离的 K 均值算法（kmeans-gui {version}），按 {columns:all} 各列，将 {file} 全部 {rows:,} 个样本中的 {n:,} 个划分为 {k} 个簇。</translation>
    </message>
    <message>
        <source>the table made from {file}</source>
        <translation>由 {file} 得到的表</translation>
    </message>
    <message>
        <source>Start: {start}. Update rule: {update}. Iteration limit: {limit}. Seed: {seed}.</source>
        <translation>初始化：{start}。更新规则：{update}。迭代次数上限：{limit}。随机种子：{seed}。</translation>
    </message>
    <message>
        <source>Steps: {steps:all}.</source>
        <translation>处理步骤：{steps:all}。</translation>
    </message>
    <message>
        <source>Error (SSE)</source>
        <translation>误差平方和</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Each cluster&apos;s rows, from the best placed to the worst. At 1 a row is far nearer to its own cluster than to any other, and at 0 it lies on a border.</source>
        <translation>各簇的样本按轮廓系数从高到低排列。接近 1 表示样本离本簇远比离其他簇近，0 表示位于边界上。</translation>
    </message>
    <message>
        <source>Clusters in {file}</source>
        <translation>{file} 的聚类结果</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类结果</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>Dragged</source>
        <translation>手动移动</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Center moved</source>
        <translation>中心移动距离</translation>
    </message>
    <message>
        <source>SSE after assigning</source>
        <translation>分配样本后的误差平方和</translation>
    </message>
    <message>
        <source>Error after assigning</source>
        <translation>分配样本后的误差</translation>
    </message>
    <message>
        <source>SSE after moving</source>
        <translation>更新中心后的误差平方和</translation>
    </message>
    <message>
        <source>Error after moving</source>
        <translation>更新中心后的误差</translation>
    </message>
    <message>
        <source>Nearest rows</source>
        <translation>簇内样本</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>簇画像</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部样本</translation>
    </message>
    <message>
        <source>{name}: the median, the middle half, and the middle 90%</source>
        <translation>{name}：中位数、中间 50% 和中间 90%</translation>
    </message>
    <message>
        <source>Share with {name} = 1</source>
        <translation>{name} = 1 的占比</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Sum of squared errors: {sse}. Total distance: {total}.</source>
        <translation>误差平方和：{sse}。距离总和：{total}。</translation>
    </message>
    <message>
        <source>Every column by cluster</source>
        <translation>各列按簇对比</translation>
    </message>
    <message>
        <source>The tables are cut short here. A workbook of the labeled rows has more.</source>
        <translation>此处的表格有删节。把样本导出为工作簿可查看更多内容。</translation>
    </message>
    <message>
        <source>Typical values and shares</source>
        <translation>典型值与占比</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Medians</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Totals and counts</source>
        <translation>合计与计数</translation>
    </message>
    <message>
        <source>Shares of the total</source>
        <translation>占合计的比例</translation>
    </message>
    <message>
        <source>Numbers are means. A “typical” one is the mean as it was clustered, such as on a log scale, where far-out values count less.</source>
        <translation>数值为均值。“典型值”是按聚类所用尺度（如对数）求得的均值，受极端值的影响较小。</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>区分度</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Mean ± standard deviation, or rows (share).</source>
        <translation>均值 ± 标准差，或样本数（占比）。</translation>
    </message>
    <message>
        <source>† The clusters were chosen to differ on this column, so p is no test.</source>
        <translation>† 该列参与了聚类，各簇必然有差异，p 值不能作为检验依据。</translation>
    </message>
    <message>
        <source>‡ Too few rows are expected in its cells for p to be exact.</source>
        <translation>‡ 期望频数过小，p 值仅供参考。</translation>
    </message>
    <message>
        <source>Separation is how much of a column&apos;s variation the clusters explain.</source>
        <translation>区分度是一列的变异中能由簇解释的比例。</translation>
    </message>
    <message>
        <source>Numbers are means.</source>
        <translation>数值为均值。</translation>
    </message>
    <message>
        <source>▲ and ▼ mark a difference from the other rows that is unlikely to be chance, in a column that was not clustered on.</source>
        <translation>▲ 和 ▼ 表示在未参与聚类的列上，该簇显著高于或低于其余样本。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>rows with a value</source>
        <translation>有效样本数</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>典型值</translation>
    </message>
    <message>
        <source>{n} others</source>
        <translation>其他 {n} 项</translation>
    </message>
    <message>
        <source>Distances, after scaling</source>
        <translation>距离（缩放后）</translation>
    </message>
    <message>
        <source>mean in a cluster</source>
        <translation>簇内平均</translation>
    </message>
    <message>
        <source>largest in a cluster</source>
        <translation>簇内最大</translation>
    </message>
    <message>
        <source>to center {number}</source>
        <translation>到中心 {number}</translation>
    </message>
    <message>
        <source>Rules of thumb</source>
        <translation>简明规则</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>How far to trust them</source>
        <translation>结果的可信程度</translation>
    </message>
    <message>
        <source>“Covers” is the share of a cluster&apos;s rows that meet its rule. “Right” is the share of the rows meeting it that are in the cluster.</source>
        <translation>“覆盖率”是簇内满足该规则的样本比例；“准确率”是满足该规则的样本中属于该簇的比例。</translation>
    </message>
    <message>
        <source>Centers</source>
        <translation>聚类中心</translation>
    </message>
    <message>
        <source>Choose k</source>
        <translation>选择 k</translation>
    </message>
    <message>
        <source>Left out, and other notes</source>
        <translation>未使用的内容及其他说明</translation>
    </message>
    <message>
        <source>This command repeats the result:</source>
        <translation>以下命令可以重现此结果：</translation>
    </message>
    <message>
        <source>No command can repeat this result. Save it as a project instead.</source>
        <translation>这个结果无法用命令重现。请改为保存项目。</translation>
    </message>
    <message>
        <source>It reads these starting centers from {file}:</source>
        <translation>该命令从 {file} 读取以下初始聚类中心：</translation>
    </message>
    <message>
        <source>Something unexpected went wrong.</source>
        <translation>发生了意外错误。</translation>
    </message>
    <message>
        <source>Getting ready. The first start takes a few seconds…</source>
        <translation>正在准备。首次启动需要几秒钟…</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>已保存 {file}。</translation>
    </message>
    <message>
        <source>Writing {file}…</source>
        <translation>正在写入 {file}…</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>正在读取 {file}…</translation>
    </message>
    <message>
        <source>Taking the steps…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Trying each k…</source>
        <translation>正在逐个尝试 k…</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>粘贴单元格</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>导入选项…</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Export history…</source>
        <translation>导出迭代历史…</translation>
    </message>
    <message>
        <source>Label new rows…</source>
        <translation>预测新样本所属簇…</translation>
    </message>
    <message>
        <source>Copy labeled rows</source>
        <translation>复制带簇标记的样本</translation>
    </message>
    <message>
        <source>Run first, to get labeled rows</source>
        <translation>先运行，才有带标签的数据</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>迭代历史…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Type an exercise…</source>
        <translation>输入习题…</translation>
    </message>
    <message>
        <source>Draw points</source>
        <translation>绘制样本</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Remove center</source>
        <translation>删除聚类中心</translation>
    </message>
    <message>
        <source>Clear centers</source>
        <translation>清除中心</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>排除这些样本</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>删除这些样本</translation>
    </message>
    <message>
        <source>Select no rows</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Start from these rows</source>
        <translation>以这些样本为初始中心</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>编辑样本</translation>
    </message>
    <message>
        <source>Result {n}</source>
        <translation>结果 {n}</translation>
    </message>
    <message>
        <source>Forget this result</source>
        <translation>删除此结果</translation>
    </message>
    <message>
        <source>Result {n}: k = {k}, {choices}</source>
        <translation>结果 {n}：k = {k}，{choices}</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>Search for some seconds for a lower error.</source>
        <translation>花几秒钟搜索误差更小的结果。</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>下一步 ›</translation>
    </message>
    <message>
        <source>Place centers</source>
        <translation>放置中心</translation>
    </message>
    <message>
        <source>Try many starts</source>
        <translation>多次随机初始化</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>显示图像</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Every pair of columns</source>
        <translation>散点图矩阵</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Calculate a column…</source>
        <translation>计算新列…</translation>
    </message>
    <message>
        <source>Filter rows…</source>
        <translation>筛选样本…</translation>
    </message>
    <message>
        <source>Group rows by…</source>
        <translation>分组汇总…</translation>
    </message>
    <message>
        <source>Transpose…</source>
        <translation>转置…</translation>
    </message>
    <message>
        <source>Append files…</source>
        <translation>追加文件…</translation>
    </message>
    <message>
        <source>Append files</source>
        <translation>追加文件</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Shade regions</source>
        <translation>显示区域底色</translation>
    </message>
    <message>
        <source>Side pane</source>
        <translation>侧栏</translation>
    </message>
    <message>
        <source>Orange is above the figure of all the rows, and blue is below. Grey names were not clustered on.</source>
        <translation>橙色表示高于总体，蓝色表示低于总体。灰色的列未参与聚类。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>数据表</translation>
    </message>
    <message>
        <source>Only a part of the table is shown.</source>
        <translation>此处只显示了表格的一部分。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Starting centers</source>
        <translation>初始聚类中心</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>载入文件…</translation>
    </message>
    <message>
        <source>One center on each line, or as a book prints them, in this order: {names}. Or give the names of the rows to start from.</source>
        <translation>每行一个聚类中心，也可照书上的写法输入，各坐标依次为 {names}。或者直接给出作为初始中心的样本名称。</translation>
    </message>
    <message>
        <source>{n} {n:center/centers}, so k will be {n}.</source>
        <translation>共 {n} 个聚类中心，因此 k 将为 {n}。</translation>
    </message>
    <message>
        <source>With no centers, the automatic start is used.</source>
        <translation>不填写聚类中心时，使用自动初始化。</translation>
    </message>
    <message>
        <source>the centers</source>
        <translation>聚类中心</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>意外错误</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. Your work is still open, so save it now. These details are also in {file}.</source>
        <translation>发生了意外错误。你的工作仍然打开着，请立即保存。以下详情也记录在 {file} 中。</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>History</source>
        <translation>迭代历史</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Centers are in original units. Errors and moves are measured after scaling.</source>
        <translation>聚类中心使用原始单位。误差和移动距离按标准化或归一化后的数据计算。</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>导入选项</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No separator</source>
        <translation>无分隔符</translation>
    </message>
    <message>
        <source>Point, as in 1,234.5</source>
        <translation>句点，如 1,234.5</translation>
    </message>
    <message>
        <source>Comma, as in 1.234,5</source>
        <translation>逗号，如 1.234,5</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>Detected: {what}</source>
        <translation>检测结果：{what}</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Sheet or variable</source>
        <translation>工作表或变量</translation>
    </message>
    <message>
        <source>Day first, as in 31/12/2024</source>
        <translation>日在前，如 31/12/2024</translation>
    </message>
    <message>
        <source>Month first, as in 12/31/2024</source>
        <translation>月在前，如 12/31/2024</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Also find codes such as -999</source>
        <translation>同时识别 -999 之类的代码</translation>
    </message>
    <message>
        <source>Leave out hidden rows</source>
        <translation>排除隐藏的行</translation>
    </message>
    <message>
        <source>Header row (0 for none)</source>
        <translation>表头行（0 表示没有）</translation>
    </message>
    <message>
        <source>Codes for missing</source>
        <translation>缺失值代码</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows}. Numbers are shown as they are understood, with a point before the decimals. Grey cells are not used as numbers.</source>
        <translation>共 {n:,} 行。数值按程序的理解显示，小数点为句点。灰色单元格不作为数值使用。</translation>
    </message>
    <message>
        <source>Supported files</source>
        <translation>支持的文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} 已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>K-means</source>
        <translation>K 均值聚类</translation>
    </message>
    <message>
        <source>Your work is not saved. Save it as a project first?</source>
        <translation>你的工作尚未保存。要先保存为项目吗？</translation>
    </message>
    <message>
        <source>{file} has been changed by something else since you opened or saved it. Replacing it would lose those changes.</source>
        <translation>自你打开或保存以来，{file} 已被其他程序修改。替换它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Free software under the MIT license. It never uses the network. It is built on Qt and PySide6, under the GNU LGPL version 3, and on the other works below.</source>
        <translation>本程序是采用 MIT 许可证的自由软件，从不使用网络。它基于 Qt 和 PySide6（GNU LGPL 第 3 版）以及下列其他作品构建。</translation>
    </message>
    <message>
        <source>Licenses</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Click to add a point, or drag to spray. Drag a point to move it. The right button erases.</source>
        <translation>单击添加样本，拖动可连续喷绘。拖动样本可移动它，右键可擦除。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>With MacQueen&apos;s and Hartigan&apos;s rules the centers move after each row, so there is no one table of distances. Choose Lloyd&apos;s rule to see the working.</source>
        <translation>MacQueen 和 Hartigan 算法每分配一个样本就更新中心，因此没有统一的距离表。要查看计算过程，请选择 Lloyd 算法。</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows}</source>
        <translation>{n:,} 个样本</translation>
    </message>
    <message>
        <source>The run has no iteration to show.</source>
        <translation>这次运行没有可显示的迭代。</translation>
    </message>
    <message>
        <source>The working has {n:,} distances, and the limit is {most:,}.</source>
        <translation>计算过程共有 {n:,} 个距离，而上限是 {most:,} 个。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Copy some cells in a spreadsheet first.</source>
        <translation>请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>手绘样本</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图像…</translation>
    </message>
    <message>
        <source>Labeled rows…</source>
        <translation>带簇标记的样本…</translation>
    </message>
    <message>
        <source>Palette…</source>
        <translation>调色板…</translation>
    </message>
    <message>
        <source>Centers…</source>
        <translation>聚类中心…</translation>
    </message>
    <message>
        <source>The data alone…</source>
        <translation>仅数据…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>This chart…</source>
        <translation>当前图表…</translation>
    </message>
    <message>
        <source>Worked solution…</source>
        <translation>解题过程…</translation>
    </message>
    <message>
        <source>Animation or sheet of steps…</source>
        <translation>动画或分步图…</translation>
    </message>
    <message>
        <source>SQL or Excel formula…</source>
        <translation>SQL 或 Excel 公式…</translation>
    </message>
    <message>
        <source>Export labeled rows</source>
        <translation>导出带簇标记的样本</translation>
    </message>
    <message>
        <source>Export centers</source>
        <translation>导出聚类中心</translation>
    </message>
    <message>
        <source>Export history</source>
        <translation>导出迭代历史</translation>
    </message>
    <message>
        <source>Export the data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Export the working</source>
        <translation>导出计算过程</translation>
    </message>
    <message>
        <source>Export the run</source>
        <translation>导出迭代过程</translation>
    </message>
    <message>
        <source>Choose the project that has the clusters</source>
        <translation>选择含有聚类结果的项目</translation>
    </message>
    <message>
        <source>Copied the chart.</source>
        <translation>已复制图表。</translation>
    </message>
    <message>
        <source>Choose the file with the new rows</source>
        <translation>选择含有新样本的文件</translation>
    </message>
    <message>
        <source>Copied {n:,} {n:row/rows}.</source>
        <translation>已复制 {n:,} 行。</translation>
    </message>
    <message>
        <source>A file is still being written. Quit anyway?</source>
        <translation>仍有文件正在写入。仍要退出吗？</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Export the labeled rows. The arrow has everything else.</source>
        <translation>导出带簇标记的样本。其他内容请点箭头。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Try k up to</source>
        <translation>k 的最大值</translation>
    </message>
    <message>
        <source>Try them</source>
        <translation>开始尝试</translation>
    </message>
    <message>
        <source>Calinski-Harabasz</source>
        <translation>CH 指数</translation>
    </message>
    <message>
        <source>Davies-Bouldin</source>
        <translation>DB 指数</translation>
    </message>
    <message>
        <source>More scores</source>
        <translation>更多指标</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Sizes at each k</source>
        <translation>各 k 值下的簇大小</translation>
    </message>
    <message>
        <source>Calinski-Harabasz is better high, and Davies-Bouldin low.</source>
        <translation>Calinski-Harabasz（CH）指数越高越好，Davies-Bouldin（DB）指数越低越好。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use k = {k}</source>
        <translation>使用 k = {k}</translation>
    </message>
    <message>
        <source>Look for the elbow in the error, and for a high silhouette.</source>
        <translation>请留意误差曲线的肘部，以及较高的轮廓系数。</translation>
    </message>
    <message>
        <source>Size limits and rows to set aside were not used here.</source>
        <translation>此处未使用簇大小限制，也未剔除离群点。</translation>
    </message>
    <message>
        <source>Clusters the rows once for each k, scores each, and suggests one.</source>
        <translation>对每个 k 各聚类一次，分别计算指标，并给出建议。</translation>
    </message>
    <message>
        <source>Total distance</source>
        <translation>距离总和</translation>
    </message>
    <message>
        <source>Columns to cluster on</source>
        <translation>用于聚类的列</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>From another start</source>
        <translation>换一组初始中心</translation>
    </message>
    <message>
        <source>Without {name}</source>
        <translation>去掉 {name}</translation>
    </message>
    <message>
        <source>Standardized</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>In their own units</source>
        <translation>使用原始单位</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>量纲处理</translation>
    </message>
    <message>
        <source>How columns in different units are made comparable.</source>
        <translation>如何使单位不同的列可以比较。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Cluster on</source>
        <translation>用于聚类的列</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>{moved:,} moved to another cluster, {stayed:,} stayed, and {new:,} {new:is/are} new.</source>
        <translation>{moved:,} 个转入其他簇，{stayed:,} 个不变，{new:,} 个为新增。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>原来</translation>
    </message>
    <message>
        <source>To {name}</source>
        <translation>现为 {name}</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Columns only here</source>
        <translation>独有的列</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>所用样本数</translation>
    </message>
    <message>
        <source>Improved</source>
        <translation>已改进</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>秩次</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>{n:,} {n:gap/gaps}</source>
        <translation>缺 {n:,} 个</translation>
    </message>
    <message>
        <source>Row weights</source>
        <translation>样本权重</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>From about {low} to {high}</source>
        <translation>大约从 {low} 到 {high}</translation>
    </message>
    <message>
        <source>Use as it is</source>
        <translation>按原值使用</translation>
    </message>
    <message>
        <source>Use as words</source>
        <translation>作为类别使用</translation>
    </message>
    <message>
        <source>Don&apos;t cap</source>
        <translation>不限制</translation>
    </message>
    <message>
        <source>Keep the value</source>
        <translation>保留该值</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用此列</translation>
    </message>
    <message>
        <source>Weigh the rows</source>
        <translation>用作样本权重</translation>
    </message>
    <message>
        <source>{n} {n:question/questions} about the data</source>
        <translation>数据有 {n} 个问题待确认</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>去确认</translation>
    </message>
    <message>
        <source>Many rows share one {name}.</source>
        <translation>许多行有相同的 {name}。</translation>
    </message>
    <message>
        <source>Untick those columns</source>
        <translation>取消勾选这些列</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>填补缺失值</translation>
    </message>
    <message>
        <source>For a paper</source>
        <translation>论文格式</translation>
    </message>
    <message>
        <source>Color the plot by these groups</source>
        <translation>按这些分组为图形着色</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Describing the clusters…</source>
        <translation>正在描述各簇…</translation>
    </message>
    <message>
        <source>Go on describing</source>
        <translation>继续计算</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Run first, to see what sets each cluster apart.</source>
        <translation>请先运行，再查看各簇的特点。</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Not worked out yet.</source>
        <translation>尚未计算。</translation>
    </message>
    <message>
        <source>There is nothing to show for this k.</source>
        <translation>当前的 k 值没有可显示的内容。</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>选择一列</translation>
    </message>
    <message>
        <source>In the new file</source>
        <translation>新文件中的列</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>{why} If it was renamed, choose it here.</source>
        <translation>{why} 如果它改了名，请在这里选择。</translation>
    </message>
    <message>
        <source>Use it as it is</source>
        <translation>按原值使用</translation>
    </message>
    <message>
        <source>Label new rows</source>
        <translation>预测新样本所属簇</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>变动情况</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Add them to the project&apos;s own rows</source>
        <translation>追加到项目原有的数据之后</translation>
    </message>
    <message>
        <source>Clustered on</source>
        <translation>聚类所用的列</translation>
    </message>
    <message>
        <source>Clustered rows</source>
        <translation>原有样本数</translation>
    </message>
    <message>
        <source>New rows</source>
        <translation>新样本数</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Shift-drag in the plot to select some rows.</source>
        <translation>按住 Shift 在图中拖动，可以框选样本。</translation>
    </message>
    <message>
        <source>Selected in the plot</source>
        <translation>图中选中的样本</translation>
    </message>
    <message>
        <source>Rows with no cluster</source>
        <translation>未归入簇的样本</translation>
    </message>
    <message>
        <source>{n:,} of {all:,} rows</source>
        <translation>共 {all:,} 个样本，显示 {n:,} 个</translation>
    </message>
    <message>
        <source>has gaps</source>
        <translation>有缺失</translation>
    </message>
    <message>
        <source>Clusters (k)</source>
        <translation>簇数 (k)</translation>
    </message>
    <message>
        <source>How the centers begin. Best searches for the least error.</source>
        <translation>初始聚类中心的选法。“最优”会搜索误差最小的结果。</translation>
    </message>
    <message>
        <source>Iteration limit</source>
        <translation>迭代上限</translation>
    </message>
    <message>
        <source>Rows changed</source>
        <translation>变动样本数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Update rule</source>
        <translation>更新规则</translation>
    </message>
    <message>
        <source>Empty cluster</source>
        <translation>空簇处理</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The number of clusters.</source>
        <translation>簇的个数。</translation>
    </message>
    <message>
        <source>Stop after this many iterations. Without a limit, a run goes on until it converges.</source>
        <translation>达到此迭代次数后停止。不设上限时，一直运行到收敛。</translation>
    </message>
    <message>
        <source>Also stop when the centers&apos; moves add up to less than this.</source>
        <translation>各聚类中心的移动距离之和小于此值时也停止。</translation>
    </message>
    <message>
        <source>Also stop when at most this many rows change cluster.</source>
        <translation>改变所属簇的样本数不超过此值时也停止。</translation>
    </message>
    <message>
        <source>Lloyd moves the centers after each pass, the others after each row.</source>
        <translation>Lloyd 算法在分配完全部样本后更新中心，另两种算法每分配一个样本就更新一次。</translation>
    </message>
    <message>
        <source>Where a center jumps when it has no rows.</source>
        <translation>某个簇没有分到样本时，如何另选它的中心。</translation>
    </message>
    <message>
        <source>The same seed gives the same random choices.</source>
        <translation>相同的种子给出相同的随机选择。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Type centers…</source>
        <translation>输入中心…</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Method: {choices}</source>
        <translation>方法：{choices}</translation>
    </message>
    <message>
        <source>My centers ({n})</source>
        <translation>我的中心（{n}）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>{text}</source>
        <translation>{text}</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>The error at each step. Drag along it to replay the run.</source>
        <translation>每一步的误差。沿曲线拖动可以回放。</translation>
    </message>
    <message>
        <source>Trails of the centers</source>
        <translation>中心的轨迹</translation>
    </message>
    <message>
        <source>Lines from rows to centers</source>
        <translation>样本到中心的连线</translation>
    </message>
    <message>
        <source>Row names</source>
        <translation>样本名称</translation>
    </message>
    <message>
        <source>Point shapes</source>
        <translation>用形状区分簇</translation>
    </message>
    <message>
        <source>Gridlines</source>
        <translation>网格线</translation>
    </message>
    <message>
        <source>Equal axis scales</source>
        <translation>坐标轴等比例</translation>
    </message>
    <message>
        <source>Very slow</source>
        <translation>很慢</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>即时</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Choosing the starting centers…</source>
        <translation>正在选取初始聚类中心…</translation>
    </message>
    <message>
        <source>The centers are placed. Press Run, or go step by step.</source>
        <translation>中心已放好。点击“运行”，或逐步查看。</translation>
    </message>
    <message>
        <source>Click to place center 2 of {k}. If you run now, the start is still “{start}”.</source>
        <translation>点击放置第 2 个中心（共 {k} 个）。若现在运行，初始化仍为“{start}”。</translation>
    </message>
    <message>
        <source>Click to place center {n} of {k}. If you run now, the program adds {rest}.</source>
        <translation>点击放置第 {n} 个中心（共 {k} 个）。若现在运行，程序会补上 {rest} 个。</translation>
    </message>
    <message>
        <source>Click to place center 1 of {k}.</source>
        <translation>点击放置第 1 个中心（共 {k} 个）。</translation>
    </message>
    <message>
        <source>Click the plot to place the centers yourself, or just press Run.</source>
        <translation>在图上点击可以自己放置中心，也可以直接点“运行”。</translation>
    </message>
    <message>
        <source>Error {value}</source>
        <translation>误差 {value}</translation>
    </message>
    <message>
        <source>That was seed {n}. Run again for another start.</source>
        <translation>本次的种子为 {n}。再次运行会换一组初始中心。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Remove center {n}</source>
        <translation>删除中心 {n}</translation>
    </message>
    <message>
        <source>Center {n}: drag to move it, right-click to remove it.</source>
        <translation>聚类中心 {n}：拖动可移动，右键单击可删除。</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows} selected</source>
        <translation>已选 {n:,} 个样本</translation>
    </message>
    <message>
        <source>Component {n}</source>
        <translation>主成分 {n}</translation>
    </message>
    <message>
        <source>Preparing the data…</source>
        <translation>正在准备数据…</translation>
    </message>
    <message>
        <source>Row {n:,}</source>
        <translation>第 {n:,} 个样本</translation>
    </message>
    <message>
        <source>Copy selected rows</source>
        <translation>复制选中的行</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Sort, largest first</source>
        <translation>从大到小排序</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>{names}</source>
        <translation>{names}</translation>
    </message>
    <message>
        <source>{value}</source>
        <translation>{value}</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>or drop a data file or a picture here</source>
        <translation>或把数据文件、图像拖到这里</translation>
    </message>
    <message>
        <source>Find the groups in your data, and watch how they are found.</source>
        <translation>找出数据中的簇，并观看算法的每一步。</translation>
    </message>
    <message>
        <source>Recovering your work…</source>
        <translation>正在恢复你的工作…</translation>
    </message>
    <message>
        <source>{name} is multiplied by {factor}.</source>
        <translation>{name} 已乘以 {factor}。</translation>
    </message>
    <message>
        <source>{file} has no column {name}, which the steps need.</source>
        <translation>{file} 缺少步骤所需的列“{name}”。</translation>
    </message>
    <message>
        <source>{file} covers {new:,.0f} days, but the clusters were made from totals over {old:,.0f} days, so nearly all of its rows would look small.</source>
        <translation>{file} 只涵盖 {new:,.0f} 天，而聚类依据的是 {old:,.0f} 天的累计值，几乎所有样本都会显得偏小。</translation>
    </message>
    <message>
        <source>No row can be labeled, for the gaps in {names}.</source>
        <translation>由于 {names} 有缺失值，无法预测任何样本。</translation>
    </message>
    <message>
        <source>Most of {name} is far from what was clustered: a typical value is {new}, against {old}. It may be in another unit.</source>
        <translation>{name} 的大部分值与聚类时相差很远：典型值为 {new}，而原来是 {old}。它可能用了别的单位。</translation>
    </message>
    <message>
        <source>Most of {name} has words that were not clustered, such as {words}.</source>
        <translation>{name} 的大部分取值在聚类时没有出现过，例如 {words}。</translation>
    </message>
    <message>
        <source>{name} mixes units, as in {cells}.</source>
        <translation>{name} 混用了不同单位，例如 {cells}。</translation>
    </message>
    <message>
        <source>{name} is in {new}, but was in {old} when it was clustered.</source>
        <translation>{name} 的单位是 {new}，而聚类时是 {old}。</translation>
    </message>
    <message>
        <source>The new numbers must be 1 to {k}, each once.</source>
        <translation>新编号必须是 1 到 {k}，且各用一次。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>K-means did not close properly. Your unsaved work on {file} was kept.</source>
        <translation>程序上次没有正常关闭。你在 {file} 上未保存的工作已保留下来。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>“{key}” answers no question. Write NAME=NUMBER, or one of {keys:all}.</source>
        <translation>“{key}”不对应任何问题。请写成“列名=数值”，或 {keys:all} 之一。</translation>
    </message>
    <message>
        <source>Give either --centers or --start-rows.</source>
        <translation>--centers 和 --start-rows 只能用一个。</translation>
    </message>
    <message>
        <source>An order needs two words or more, each once.</source>
        <translation>顺序至少要有两个词，且不能重复。</translation>
    </message>
    <message>
        <source>No column uses just the words {words:all}.</source>
        <translation>没有哪一列只使用 {words:all} 这些词。</translation>
    </message>
    <message>
        <source>--match names a column of a file that is given with --append.</source>
        <translation>--match 用于指定 --append 所追加文件中的列名。</translation>
    </message>
    <message>
        <source>Say with --per what each row is to stand for, such as a customer.</source>
        <translation>请用 --per 指明每一行代表什么，例如一位客户。</translation>
    </message>
    <message>
        <source>There are no points yet. Click or drag in the plot to add some.</source>
        <translation>还没有样本。请在图中单击或拖动来添加。</translation>
    </message>
    <message>
        <source>{file} has no column to cluster on.</source>
        <translation>{file} 没有可用于聚类的列。</translation>
    </message>
    <message>
        <source>Tick at least one column to cluster on.</source>
        <translation>请至少勾选一列用于聚类。</translation>
    </message>
    <message>
        <source>The column “{name}” is empty in the rows that are used.</source>
        <translation>在所用的样本中，列“{name}”是空的。</translation>
    </message>
    <message>
        <source>{name} has negative values, so it cannot weigh the rows.</source>
        <translation>{name} 有负值，不能用作样本权重。</translation>
    </message>
    <message>
        <source>Put the words of {name} in order first.</source>
        <translation>请先为 {name} 的取值排序。</translation>
    </message>
    <message>
        <source>{name} has {n:,} different values, and a category may have at most {most}.</source>
        <translation>{name} 有 {n:,} 个不同的值，而类别最多只能有 {most} 个。</translation>
    </message>
    <message>
        <source>The column “{name}” does not hold numbers, and no word repeats.</source>
        <translation>列“{name}”不是数值，也没有重复的词。</translation>
    </message>
    <message>
        <source>It names or numbers things, and measures nothing.</source>
        <translation>它只是名称或编号，不是测量值。</translation>
    </message>
    <message>
        <source>It only numbers the rows.</source>
        <translation>它只是行的序号。</translation>
    </message>
    <message>
        <source>When a row was recorded seldom says what it is like.</source>
        <translation>记录的时间很少能说明对象的特点。</translation>
    </message>
    <message>
        <source>Years say when, rather than how much.</source>
        <translation>年份表示时间，而不是多少。</translation>
    </message>
    <message>
        <source>There are enough measurements, and categories tend to blur them.</source>
        <translation>测量值已经足够，加入类别往往会使结果模糊。</translation>
    </message>
    <message>
        <source>It seems to hold known groups. Compare the clusters with it in Profiles.</source>
        <translation>它像是已知的分组。可在簇画像中与聚类结果比较。</translation>
    </message>
    <message>
        <source>It comes from an earlier clustering.</source>
        <translation>它来自之前的一次聚类。</translation>
    </message>
    <message>
        <source>It was added by the program that exported the table.</source>
        <translation>它是导出此表的程序添加的。</translation>
    </message>
    <message>
        <source>It seems to say how much each row should count.</source>
        <translation>它像是每个样本的权重。</translation>
    </message>
    <message>
        <source>With a distinct count, it would count frequency twice.</source>
        <translation>已有去重计数，再用它会把频次计入两次。</translation>
    </message>
    <message>
        <source>It describes a whole row, beside the columns across the top.</source>
        <translation>它是整行的汇总信息，不属于横向展开的各列。</translation>
    </message>
    <message>
        <source>With longitude and latitude, it would split up neighbors.</source>
        <translation>与经纬度一起使用，它会把相邻的地点分开。</translation>
    </message>
    <message>
        <source>Its numbers are in different units, and cannot be compared.</source>
        <translation>这些数的单位不同，不能相互比较。</translation>
    </message>
    <message>
        <source>The file marks it as no measurement.</source>
        <translation>文件标明它不是测量值。</translation>
    </message>
    <message>
        <source>It has only one value.</source>
        <translation>它只有一个取值。</translation>
    </message>
    <message>
        <source>Most of its cells are empty.</source>
        <translation>它的大部分单元格是空的。</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Each row counts this many times.</source>
        <translation>每个样本按这个倍数计入。</translation>
    </message>
    <message>
        <source>It has no numbers, and too many words for a category.</source>
        <translation>它不是数值，作为类别取值又太多。</translation>
    </message>
    <message>
        <source>{codes} {n:seems/seem} to mean “missing”, and {n:is a gap/are gaps}.</source>
        <translation>{codes} 似乎表示“缺失”，按缺失值处理。</translation>
    </message>
    <message>
        <source>Its numbers seem to be codes, so they count as words.</source>
        <translation>这些数字像是代码，所以按类别处理。</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Its answers stand on a known scale, and count as their numbers.</source>
        <translation>这些回答属于已知的量表，按对应的分值计算。</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>量表</translation>
    </message>
    <message>
        <source>{values} {n:lies/lie} far beyond the rest, and {n:is/are} capped.</source>
        <translation>{values} 远离其余的值，已被截断。</translation>
    </message>
    <message>
        <source>{codes} = gap</source>
        <translation>{codes} = 缺失</translation>
    </message>
    <message>
        <source>odd value</source>
        <translation>异常值</translation>
    </message>
    <message>
        <source>A long tail of large values would decide the clusters, so its log is used.</source>
        <translation>少数很大的值会左右聚类结果，所以取对数。</translation>
    </message>
    <message>
        <source>log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Its two values count like a category&apos;s, so a rare one takes no cluster.</source>
        <translation>它的两个取值按类别计算，少见的取值不会独占一簇。</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>二值</translation>
    </message>
    <message>
        <source>{n:,} far-out {n:value is/values are} held at 4 standard deviations.</source>
        <translation>{n:,} 个偏远的值被限制在 4 个标准差处。</translation>
    </message>
    <message>
        <source>capped</source>
        <translation>已限制</translation>
    </message>
    <message>
        <source>Write a condition such as “age &gt;= 18”, not “{text}”.</source>
        <translation>请写成“age &gt;= 18”这样的条件，而不是“{text}”。</translation>
    </message>
    <message>
        <source>“{condition}” needs a value.</source>
        <translation>“{condition}”缺少一个值。</translation>
    </message>
    <message>
        <source>“{value}” cannot be compared with the values of {name}.</source>
        <translation>“{value}”无法与 {name} 的值比较。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>筛选样本</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Keep only the rows where</source>
        <translation>只保留满足以下条件的行</translation>
    </message>
    <message>
        <source>The others are kept in exports, with no cluster.</source>
        <translation>其余的样本仍会导出，但不属于任何簇。</translation>
    </message>
    <message>
        <source>Order the words</source>
        <translation>为取值排序</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Drag the words into order, with the lowest at the top. They count as 1, 2, 3, …</source>
        <translation>拖动取值排好顺序，最低的放在最上面。它们依次计为 1、2、3……</translation>
    </message>
    <message>
        <source>This holds for {n:,} {n:column/columns}: {names}.</source>
        <translation>适用于 {n:,} 列：{names}。</translation>
    </message>
    <message>
        <source>Group rows</source>
        <translation>分组汇总</translation>
    </message>
    <message>
        <source>Group rows by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>and by</source>
        <translation>以及</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Across the top</source>
        <translation>横向展开</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Days since</source>
        <translation>距最近一次的天数</translation>
    </message>
    <message>
        <source>Commonest</source>
        <translation>众数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Count different</source>
        <translation>去重计数</translation>
    </message>
    <message>
        <source>Put them back</source>
        <translation>放回这些样本</translation>
    </message>
    <message>
        <source>Some rows are left out by hand.</source>
        <translation>有些样本已被手动排除。</translation>
    </message>
    <message>
        <source>Keep {code} as a value</source>
        <translation>把 {code} 保留为数值</translation>
    </message>
    <message>
        <source>2 makes a column count twice.</source>
        <translation>设为 2，该列就计入两次。</translation>
    </message>
    <message>
        <source>Importance…</source>
        <translation>重要性…</translation>
    </message>
    <message>
        <source>Order the words…</source>
        <translation>为取值排序…</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Its JSON breaks off or is wrong in line {line}.</source>
        <translation>其 JSON 在第 {line} 行中断或有误。</translation>
    </message>
    <message>
        <source>A formula cannot tell the words of {name} apart by their letter case. Use SQL, or Label new rows.</source>
        <translation>公式无法按大小写区分 {name} 的取值。请改用 SQL 或“预测新样本所属簇”。</translation>
    </message>
    <message>
        <source>A spreadsheet holds dates as numbers, so a formula cannot take {name} for words. Use Label new rows.</source>
        <translation>电子表格把日期存为数字，所以公式不能把 {name} 当作类别。请改用“预测新样本所属簇”。</translation>
    </message>
    <message>
        <source>The model does not fit in one cell. Use SQL, or Label new rows.</source>
        <translation>一个单元格容纳不下此模型。请改用 SQL，或使用“预测新样本所属簇”。</translation>
    </message>
    <message>
        <source>The model is too large for one statement. Label the rows with this program.</source>
        <translation>模型太大，无法写成一条语句。请用本程序预测样本所属的簇。</translation>
    </message>
    <message>
        <source>The dialect must be one of {names:all}.</source>
        <translation>SQL 方言必须是以下之一：{names:all}。</translation>
    </message>
    <message>
        <source>The statement has {n:,} characters, and {database} takes at most {most:,}. Use fewer clusters, categories or ranks, or label the rows with this program.</source>
        <translation>该语句有 {n:,} 个字符，而 {database} 最多接受 {most:,} 个。请减少簇、类别或按排名处理的列，或改用本程序预测各行所属的簇。</translation>
    </message>
    <message>
        <source>{steps:all}</source>
        <translation>{steps:all}</translation>
    </message>
    <message>
        <source>Give the name of the table.</source>
        <translation>请填写表名。</translation>
    </message>
    <message>
        <source>How the clusters split as k grows. Orange ones are splinters.</source>
        <translation>k 增大时各簇如何分裂。橙色的是过小的簇。</translation>
    </message>
    <message>
        <source>There k-means has divided one mass of rows, or a shape that it cannot follow, and has found no natural gap.</source>
        <translation>那里并没有天然的间隔：K 均值只是把连成一片的样本，或它无法识别的形状切开了。</translation>
    </message>
    <message>
        <source>The mean silhouette is {mean:.2f}.</source>
        <translation>平均轮廓系数为 {mean:.2f}。</translation>
    </message>
    <message>
        <source>The mean silhouette is about {mean:.2f}, estimated from {n:,} rows.</source>
        <translation>平均轮廓系数约为 {mean:.2f}（由 {n:,} 个样本估计）。</translation>
    </message>
    <message>
        <source>On other samples, none of the clusters comes back reliably.</source>
        <translation>重新抽样后，没有一个簇能稳定重现。</translation>
    </message>
    <message>
        <source>On other samples, all the clusters come back much the same.</source>
        <translation>重新抽样后，所有簇都能大致重现。</translation>
    </message>
    <message>
        <source>On other samples, {n} of the {k} clusters {n:comes/come} back much the same.</source>
        <translation>重新抽样后，{k} 个簇中有 {n} 个能大致重现。</translation>
    </message>
    <message>
        <source>Clusters {pairs} are twins, split by little but “{name}”.</source>
        <translation>簇 {pairs} 十分相似，几乎只因“{name}”而分开。</translation>
    </message>
    <message>
        <source>standardizing</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>the columns&apos; units</source>
        <translation>各列的单位</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>“{name}”</translation>
    </message>
    <message>
        <source>All the clusters hang on {name}.</source>
        <translation>所有簇都依赖于{name}。</translation>
    </message>
    <message>
        <source>{n:Cluster/Clusters} {numbers} {n:hangs/hang} on {name}.</source>
        <translation>簇 {numbers} 依赖于{name}。</translation>
    </message>
    <message>
        <source>These clusters come back on other samples, in the other scale, and without any one of the leading columns.</source>
        <translation>重新抽样、改变缩放方式或去掉任一主要的列，这些簇都能重现。</translation>
    </message>
    <message>
        <source>These clusters come back on other samples, and without any one of the leading columns.</source>
        <translation>重新抽样或去掉任一主要的列，这些簇都能重现。</translation>
    </message>
    <message>
        <source>These clusters come back on other samples.</source>
        <translation>重新抽样后，这些簇都能重现。</translation>
    </message>
    <message>
        <source>Some hang on one column: {names}.</source>
        <translation>有的簇依赖于单独一列：{names}。</translation>
    </message>
    <message>
        <source>Several borders between the clusters cut through dense ground.</source>
        <translation>多条簇间边界穿过样本密集的区域。</translation>
    </message>
    <message>
        <source>The {n:border/borders} between clusters {pairs} {n:cuts/cut} through dense ground.</source>
        <translation>簇 {pairs} 之间的边界穿过样本密集的区域。</translation>
    </message>
    <message>
        <source>The clusters are very distinct.</source>
        <translation>各簇界限非常清晰。</translation>
    </message>
    <message>
        <source>The clusters are fairly distinct.</source>
        <translation>各簇界限比较清晰。</translation>
    </message>
    <message>
        <source>The clusters lie close together.</source>
        <translation>各簇彼此靠得较近。</translation>
    </message>
    <message>
        <source>The clusters are barely distinct.</source>
        <translation>各簇界限很模糊。</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}，以及 {second}</translation>
    </message>
    <message>
        <source>The adjusted Rand index is {value:.2f}. It is near 1 only if the clusters are these groups, and can be near 0 although the shares differ widely.</source>
        <translation>调整兰德指数为 {value:.2f}。只有各簇恰好就是这些组时它才接近 1；即使占比相差很大，它也可能接近 0。</translation>
    </message>
    <message>
        <source>{first}; or {second}</source>
        <translation>{first}；或 {second}</translation>
    </message>
    <message>
        <source>no simple rule</source>
        <translation>没有简单的规则</translation>
    </message>
    <message>
        <source>{share:%} of all {name}</source>
        <translation>占{name}总量的 {share:%}</translation>
    </message>
    <message>
        <source>{share:%} of those with {name} = {word}</source>
        <translation>占“{name} = {word}”样本的 {share:%}</translation>
    </message>
    <message>
        <source>All {n:,} rows are taken as one cluster.</source>
        <translation>全部 {n:,} 个样本作为一个簇。</translation>
    </message>
    <message>
        <source>“{name}” has {share:%} of the rows, and {part}.</source>
        <translation>“{name}”占样本的 {share:%}，却{part}。</translation>
    </message>
    <message>
        <source>“{name}” has {share:%} of the weight, and {part}.</source>
        <translation>“{name}”占总权重的 {share:%}，却{part}。</translation>
    </message>
    <message>
        <source>The {n:,} rows divide into {k} clusters, which differ most in {columns}.</source>
        <translation>{n:,} 个样本分为 {k} 个簇，差异最大的是 {columns}。</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} 和 {other}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} 且 {second}</translation>
    </message>
    <message>
        <source>These rules find the right cluster for {share:%} of the rows.</source>
        <translation>这些规则能为 {share:%} 的样本找对所属的簇。</translation>
    </message>
    <message>
        <source>every row</source>
        <translation>所有样本</translation>
    </message>
    <message>
        <source>{name} is {words:all}</source>
        <translation>{name} 为 {words:all}</translation>
    </message>
    <message>
        <source>{name} is not {words:all}</source>
        <translation>{name} 不为 {words:all}</translation>
    </message>
    <message>
        <source>{name} is {words}</source>
        <translation>{name} 为 {words}</translation>
    </message>
    <message>
        <source>{name} ≤ {high}</source>
        <translation>{name} ≤ {high}</translation>
    </message>
    <message>
        <source>{name} &gt; {low}</source>
        <translation>{name} &gt; {low}</translation>
    </message>
    <message>
        <source>{low} &lt; {name} ≤ {high}</source>
        <translation>{low} &lt; {name} ≤ {high}</translation>
    </message>
    <message>
        <source>The model as SQL or a formula</source>
        <translation>将模型导出为 SQL 或公式</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Paste it into row 2 of a sheet with the same columns as the exported one, and fill down.</source>
        <translation>将它粘贴到工作表的第 2 行，再向下填充。工作表的各列须与导出的一致。</translation>
    </message>
    <message>
        <source>It gives every row of the table, with its cluster. The columns need the same names, with numbers and dates in their own types.</source>
        <translation>该语句返回表中的每一行及其所属的簇。列名须相同，数字和日期须以各自的类型存储。</translation>
    </message>
    <message>
        <source>Save or copy a chart</source>
        <translation>保存或复制图表</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>幻灯片（16:9）</translation>
    </message>
    <message>
        <source>Slide, 4:3</source>
        <translation>幻灯片（4:3）</translation>
    </message>
    <message>
        <source>Half a slide</source>
        <translation>半张幻灯片</translation>
    </message>
    <message>
        <source>Across a page</source>
        <translation>页面通栏</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Dark background</source>
        <translation>深色背景</translation>
    </message>
    <message>
        <source>Name of cluster {n}</source>
        <translation>簇 {n} 的名称</translation>
    </message>
    <message>
        <source>What sets each cluster apart</source>
        <translation>各簇的特点</translation>
    </message>
    <message>
        <source>Dot: the cluster&apos;s mean. Band: its middle half. Tick: all the rows.</source>
        <translation>圆点：簇的均值。色带：居中的一半样本。竖线：总体。</translation>
    </message>
    <message>
        <source>* Typical values, as clustered: far-out ones count less.</source>
        <translation>* 聚类所用尺度上的典型值，受极端值的影响较小。</translation>
    </message>
    <message>
        <source>Under the line: not clustered on.</source>
        <translation>横线以下的列未参与聚类。</translation>
    </message>
    <message>
        <source>The first {n} clusters are shown.</source>
        <translation>只显示前 {n} 个簇。</translation>
    </message>
    <message>
        <source>{name}: {value:all}.</source>
        <translation>{name}：{value:all}。</translation>
    </message>
    <message>
        <source>{share:%} of the weight</source>
        <translation>占总权重的 {share:%}</translation>
    </message>
    <message>
        <source>Such as {rows}</source>
        <translation>如 {rows}</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单列分布</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>No simple rule leads to {n:cluster/clusters} {numbers}.</source>
        <translation>簇 {numbers} 没有简单的规则。</translation>
    </message>
    <message>
        <source>“Share” is of all the rows that end on a branch, and “Right” is how many of those are in its cluster. A row with a gap goes where most rows do.</source>
        <translation>“占比”是落在该分支的样本占全部样本的比例；“准确率”是其中确实属于该簇的比例。有缺失值的样本归入样本较多的分支。</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>New centers</source>
        <translation>新的聚类中心</translation>
    </message>
    <message>
        <source>Step through a run, and its working appears here.</source>
        <translation>单步运行时，这里会显示计算过程。</translation>
    </message>
    <message>
        <source>Distance to each center</source>
        <translation>到各中心的距离</translation>
    </message>
    <message>
        <source>The distances appear with the next step.</source>
        <translation>下一步将显示各个距离。</translation>
    </message>
    <message>
        <source>Figures are measured after scaling.</source>
        <translation>各数值均按标准化或归一化后的数据计算。</translation>
    </message>
    <message>
        <source>The first {n:,} rows are listed.</source>
        <translation>只列出前 {n:,} 个样本。</translation>
    </message>
    <message>
        <source>Center {n}, from {rows}</source>
        <translation>中心 {n}：{rows} 的均值</translation>
    </message>
    <message>
        <source>Run twice with different settings, and compare the results here.</source>
        <translation>用不同的设置运行两次，即可在此对比结果。</translation>
    </message>
    <message>
        <source>First result</source>
        <translation>第一个结果</translation>
    </message>
    <message>
        <source>Second result</source>
        <translation>第二个结果</translation>
    </message>
    <message>
        <source>Who moved where</source>
        <translation>样本的去向</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>设置的差别</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>These results are of different rows.</source>
        <translation>这两个结果所用的样本不同。</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>未分簇</translation>
    </message>
    <message>
        <source>Apart from clusters that split or merged, {share:.0%} of the rows moved. The adjusted Rand index is {value:.2f}.</source>
        <translation>除簇的分裂与合并外，有 {share:.0%} 的样本改变了归属。调整兰德指数为 {value:.2f}。</translation>
    </message>
    <message>
        <source>Result {serial}: k = {k}, on {names}</source>
        <translation>结果 {serial}：k = {k}，基于 {names}</translation>
    </message>
    <message>
        <source>{n} of {count} starts reached the lowest error that is known, {best}.</source>
        <translation>{count} 次初始化中有 {n} 次达到了已知的最小误差 {best}。</translation>
    </message>
    <message>
        <source>The worst ended {share:.3g}% above it.</source>
        <translation>最差的局部最优比它高 {share:.3g}%。</translation>
    </message>
    <message>
        <source>It has the shape of a picture, but its values are not from 0 to 255.</source>
        <translation>它的形状像是图像，但数值不在 0 到 255 之间。</translation>
    </message>
    <message>
        <source>It has {n:,} pixels, and the limit is {most:,}.</source>
        <translation>它有 {n:,} 个像素，而上限是 {most:,} 个。</translation>
    </message>
    <message>
        <source>The picture is wholly transparent.</source>
        <translation>这幅图像是全透明的。</translation>
    </message>
    <message>
        <source>The lines for x and y have different numbers of values.</source>
        <translation>x 和 y 两行的数值个数不同。</translation>
    </message>
    <message>
        <source>“{text}” cannot be read as a point.</source>
        <translation>无法把“{text}”读作一个样本。</translation>
    </message>
    <message>
        <source>Point {name} has {n} {n:number/numbers}, but the first has {first}.</source>
        <translation>样本 {name} 有 {n} 个坐标，而第一个样本有 {first} 个。</translation>
    </message>
    <message>
        <source>In “{cell}”, the comma could part two numbers or belong to one. Put a space after it, or write the number without it.</source>
        <translation>“{cell}”中的逗号可能分隔两个数，也可能属于同一个数。请在它后面加空格，或把这个数写成不带逗号的形式。</translation>
    </message>
    <message>
        <source>Only a picture that is clustered on red, green and blue can be a PNG.</source>
        <translation>只有按红、绿、蓝三列聚类的图像才能导出为 PNG。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Starts by their final error</source>
        <translation>各次初始化的最终误差分布</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>In {k} {k:color/colors}</source>
        <translation>{k} 种颜色</translation>
    </message>
    <message>
        <source>No colors yet</source>
        <translation>尚未选取颜色</translation>
    </message>
    <message>
        <source>K-means step by step: {file}</source>
        <translation>K 均值分步图解：{file}</translation>
    </message>
    <message>
        <source>A worked solution has room for {rows} rows, {k} clusters and {n} iterations. Export the working as CSV or Excel instead.</source>
        <translation>习题解答最多容纳 {rows} 个样本、{k} 个簇和 {n} 次迭代。请改为把计算过程导出为 CSV 或 Excel。</translation>
    </message>
    <message>
        <source>{n} {n:row is/rows are} divided into {k} {k:cluster/clusters}, by the {distance} distance on {columns}.</source>
        <translation>按 {columns} 上的{distance}距离，把 {n} 个样本划分为 {k} 个簇。</translation>
    </message>
    <message>
        <source>Worked solution: {file}</source>
        <translation>习题解答：{file}</translation>
    </message>
    <message>
        <source>The starting centers are:</source>
        <translation>初始聚类中心为：</translation>
    </message>
    <message>
        <source>A search found these starting centers:</source>
        <translation>搜索得到的初始聚类中心为：</translation>
    </message>
    <message>
        <source>{names:all}</source>
        <translation>{names:all}</translation>
    </message>
    <message>
        <source>Distance from</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Each center moves to {goal}.</source>
        <translation>把每个中心更新为{goal}。</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>最后一次分配</translation>
    </message>
    <message>
        <source>Iteration {i}</source>
        <translation>第 {i} 次迭代</translation>
    </message>
    <message>
        <source>Each row joins its nearest center, which is marked. An arrow shows a change of cluster.</source>
        <translation>把每个样本分配给最近的中心（已标出）。箭头表示该样本改变了所属的簇。</translation>
    </message>
    <message>
        <source>A center with no rows jumps to a row. The others move to their rows&apos; means.</source>
        <translation>空簇改选一个样本作为中心，其余各中心更新为本簇样本的均值。</translation>
    </message>
    <message>
        <source>Several rows are called “{name}”. Give a number.</source>
        <translation>有多个样本名为“{name}”。请给出序号。</translation>
    </message>
    <message>
        <source>No row is called “{name}”. Give a row&apos;s name, or its number from 1 to {n:,}.</source>
        <translation>没有名为“{name}”的样本。请给出样本名称，或 1 到 {n:,} 之间的序号。</translation>
    </message>
    <message>
        <source>Row {name} is not clustered ({why}).</source>
        <translation>样本 {name} 未参与聚类（{why}）。</translation>
    </message>
    <message>
        <source>Type an exercise</source>
        <translation>输入习题</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Type or paste the points as they are printed.</source>
        <translation>照书上的写法输入或粘贴样本。</translation>
    </message>
    <message>
        <source>Starting centers, by name or as points. You can also click them later.</source>
        <translation>初始聚类中心：填样本名称或坐标，也可以稍后在图中单击选取。</translation>
    </message>
    <message>
        <source>That is too long for an exercise. Use Paste cells.</source>
        <translation>内容太长，不像是习题。请使用“粘贴单元格”。</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>That is read as just one point.</source>
        <translation>这些内容只能读出一个样本。</translation>
    </message>
    <message>
        <source>{n} {n:point/points} in {columns}, beginning {first}.</source>
        <translation>共 {n} 个样本，坐标为 {columns}，前几个是 {first}。</translation>
    </message>
    <message>
        <source>k will be {k}, starting from {places}.</source>
        <translation>k 将为 {k}，初始中心为 {places}。</translation>
    </message>
    <message>
        <source>Try {n} starts</source>
        <translation>试 {n} 次</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Watch this start</source>
        <translation>观看这一次</translation>
    </message>
    <message>
        <source>Trying many starts…</source>
        <translation>正在多次随机初始化…</translation>
    </message>
    <message>
        <source>How often does a random start find the best result?</source>
        <translation>随机初始化有多大机会得到最优结果，而不是局部最优？</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Center {n} has no direction, since all its values are the same. Put it elsewhere.</source>
        <translation>聚类中心 {n} 的各值全都相同，没有方向。请把它放到别处。</translation>
    </message>
    <message>
        <source>Cosine and correlation need columns of numbers, and no category.</source>
        <translation>余弦距离和相关距离只能用于数值列，不能有类别列。</translation>
    </message>
    <message>
        <source>{n:,} {n:row has/rows have} no direction, since all the values are zero or, for correlation, the same.</source>
        <translation>有 {n:,} 个样本没有方向：其各值全为零，或（对相关距离而言）全都相同。</translation>
    </message>
    <message>
        <source>Setting {n:,} of the {rows:,} rows aside leaves too few for {k} clusters.</source>
        <translation>从 {rows:,} 个样本中剔除 {n:,} 个之后，不够分成 {k} 个簇。</translation>
    </message>
    <message>
        <source>{n:,} rows cannot make {k} clusters of {low:,} rows or more. Lower k, or lower that limit to {even:,}.</source>
        <translation>{n:,} 个样本无法分成 {k} 个各含至少 {low:,} 个样本的簇。请减小 k，或把该下限降到 {even:,}。</translation>
    </message>
    <message>
        <source>{n:,} rows cannot make {k} clusters of {high:,} rows or fewer. Raise k, or raise that limit to {even:,}.</source>
        <translation>{n:,} 个样本无法分成 {k} 个各含至多 {high:,} 个样本的簇。请增大 k，或把该上限提高到 {even:,}。</translation>
    </message>
    <message>
        <source>With size limits, rows times clusters may be at most {most:,}.</source>
        <translation>限制簇的大小时，样本数与簇数的乘积不能超过 {most:,}。</translation>
    </message>
    <message>
        <source>Cosine needs two or more columns of numbers, and correlation three. Neither can use a category.</source>
        <translation>余弦距离需要至少两个数值列，相关距离需要至少三个，且都不能有类别列。</translation>
    </message>
    <message>
        <source>No row has a direction, since its values are all the same.</source>
        <translation>所有样本的各值都全部相同，没有方向。</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>加一</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>减一</translation>
    </message>
    <message>
        <source>Type a number from {low} up.</source>
        <translation>请输入不小于 {low} 的数。</translation>
    </message>
    <message>
        <source>Type a whole number from {low} to {high:,}.</source>
        <translation>请输入 {low} 到 {high:,} 之间的整数。</translation>
    </message>
    <message>
        <source>Type a number from {low} to {high}.</source>
        <translation>请输入 {low} 到 {high} 之间的数。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>列名不能为空。</translation>
    </message>
    <message>
        <source>There is a column called “{name}” already.</source>
        <translation>已有名为“{name}”的列。</translation>
    </message>
    <message>
        <source>Copy the centers</source>
        <translation>复制聚类中心</translation>
    </message>
    <message>
        <source>{share:.0%} of the rows</source>
        <translation>占全部样本的 {share:.0%}</translation>
    </message>
    <message>
        <source>Double-click to name it.</source>
        <translation>双击可以命名。</translation>
    </message>
    <message>
        <source>Click on the plot</source>
        <translation>在图上点选</translation>
    </message>
    <message>
        <source>Transposing would give {n:,} columns, and the limit is 1 to {most:,}. Filter or group the rows first.</source>
        <translation>转置后会有 {n:,} 列，而允许的范围是 1 到 {most:,} 列。请先筛选或分组汇总。</translation>
    </message>
    <message>
        <source>{file} has no column of numbers to make a row of.</source>
        <translation>{file} 没有可以转为行的数值列。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows}, {m:,} {m:column/columns}</source>
        <translation>{n:,} 行，{m:,} 列</translation>
    </message>
    <message>
        <source>The last result is kept while you place new centers.</source>
        <translation>放置新中心时，上一个结果仍会保留。</translation>
    </message>
    <message>
        <source>Out of date: the settings have changed since the last result. Run again.</source>
        <translation>已过期：上一个结果之后设置已更改，请重新运行。</translation>
    </message>
    <message>
        <source>Go back to that result</source>
        <translation>回到该结果</translation>
    </message>
    <message>
        <source>Two of its columns have the same name. Rename one of them.</source>
        <translation>其中有两列同名，请重命名其中一列。</translation>
    </message>
    <message>
        <source>Databases differ in how they hold times, as in {name}. Use Label new rows.</source>
        <translation>各数据库存放时间（如 {name}）的方式不同。请改用“预测新样本所属簇”。</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>真实数值</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>No, keep</source>
        <translation>不是，保留</translation>
    </message>
    <message>
        <source>Yes, leave out</source>
        <translation>是，排除</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>千位分隔符</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>{name}*</source>
        <translation>{name}*</translation>
    </message>
    <message>
        <source>Each cluster&apos;s share</source>
        <translation>各簇的占比</translation>
    </message>
    <message>
        <source>{clusters} {n:takes/take} {share:%} away from {name}.</source>
        <translation>{clusters} 使{name}减少了 {share:%}。</translation>
    </message>
    <message>
        <source>What the clusters hang on</source>
        <translation>各簇依赖于什么</translation>
    </message>
    <message>
        <source>The rows were clustered afresh in each way, and on {rounds} other samples. A figure is how far a cluster overlaps its closest match (the Jaccard index), and is orange where it does not come back. Even rows with no groups can be divided the same way each time.</source>
        <translation>按每种方式重新聚类，并另做了 {rounds} 次重抽样。数值是各簇与最相近的新簇的重合程度（Jaccard 指数），未能重现的标为橙色。没有分组结构的数据也可能每次都被同样地划分。</translation>
    </message>
    <message>
        <source>On other samples</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>{title}.</source>
        <translation>{title}。</translation>
    </message>
    <message>
        <source>The rows, colored by cluster. Each numbered disc is a center.</source>
        <translation>样本按簇着色，带编号的圆为簇中心。</translation>
    </message>
    <message>
        <source>The picture, and the same in {k} colors.</source>
        <translation>原图，以及只用 {k} 种颜色的效果。</translation>
    </message>
    <message>
        <source>A plot of the clusters {titles}.</source>
        <translation>各簇的散点图：{titles}。</translation>
    </message>
    <message>
        <source>The error and the silhouette at each k.</source>
        <translation>各 k 值下的误差与轮廓系数。</translation>
    </message>
    <message>
        <source>Compare with a column</source>
        <translation>与某一列对比</translation>
    </message>
    <message>
        <source>Use these names everywhere</source>
        <translation>采用这些名称</translation>
    </message>
    <message>
        <source>Quality ›</source>
        <translation>质量 ›</translation>
    </message>
    <message>
        <source>Run in the other scale</source>
        <translation>改变缩放方式再运行</translation>
    </message>
    <message>
        <source>Run without {name}</source>
        <translation>去掉 {name} 再运行</translation>
    </message>
    <message>
        <source>Run without it</source>
        <translation>去掉该列再运行</translation>
    </message>
    <message>
        <source>Mean squares: {a} between the clusters, {b} within</source>
        <translation>均方：簇间 {a}，簇内 {b}</translation>
    </message>
    <message>
        <source>This project was saved without the rows that were grouped. Put them and the new ones in one file, and label that.</source>
        <translation>此项目没有保存汇总前的数据。请把原数据和新数据合并为一个文件，再用它预测。</translation>
    </message>
    <message>
        <source>{n:,} rows of {file} are in the project already, and would count twice. Add a file with only the new rows.</source>
        <translation>{file} 中有 {n:,} 行已在项目中，会被重复计算。请添加只含新行的文件。</translation>
    </message>
    <message>
        <source>This project was saved without the rows that were grouped. Open their file, and group them again.</source>
        <translation>此项目没有保存汇总前的数据。请打开原文件重新汇总。</translation>
    </message>
    <message>
        <source>Nothing was changed, since the later step “{step}” could then not be taken. Edit or remove that one first. {why}</source>
        <translation>未作更改，否则后面的步骤“{step}”将无法执行。请先编辑或删除该步骤。{why}</translation>
    </message>
    <message>
        <source>The step “{step}” cannot be taken. {why}</source>
        <translation>无法执行步骤“{step}”。{why}</translation>
    </message>
    <message>
        <source>The formula has too many brackets within brackets.</source>
        <translation>公式的嵌套层数太多。</translation>
    </message>
    <message>
        <source>This cannot be used in a formula.</source>
        <translation>公式中不能使用这种写法。</translation>
    </message>
    <message>
        <source>This is no number.</source>
        <translation>这不是有效的数字。</translation>
    </message>
    <message>
        <source>There is no column “{name}”.</source>
        <translation>没有名为“{name}”的列。</translation>
    </message>
    <message>
        <source>Text can be compared only with = and &lt;&gt;.</source>
        <translation>文本只能用 = 和 &lt;&gt; 比较。</translation>
    </message>
    <message>
        <source>There is no function {name}.</source>
        <translation>没有 {name} 函数。</translation>
    </message>
    <message>
        <source>Write it as {name}({example}).</source>
        <translation>正确的写法是 {name}({example})。</translation>
    </message>
    <message>
        <source>This must be a column of times.</source>
        <translation>这里需要一个时间列。</translation>
    </message>
    <message>
        <source>The outcomes must be all numbers, or all text.</source>
        <translation>各个结果必须同为数字或同为文本。</translation>
    </message>
    <message>
        <source>This is text, where a number is needed.</source>
        <translation>这里需要数字，而它是文本。</translation>
    </message>
    <message>
        <source>This must be a date, such as &quot;2024-01-31&quot;.</source>
        <translation>这里需要日期，如 &quot;2024-01-31&quot;。</translation>
    </message>
    <message>
        <source>{why} Did you mean {name}?</source>
        <translation>{why}是否要输入 {name}？</translation>
    </message>
    <message>
        <source>{why} See the mark in: {formula}</source>
        <translation>{why}见标记处：{formula}</translation>
    </message>
    <message>
        <source>A formula may have at most {most:,} letters.</source>
        <translation>公式最多只能有 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>Write a formula, such as [price] * [units].</source>
        <translation>请输入公式，如 [单价] * [数量]。</translation>
    </message>
    <message>
        <source>Write a number with a decimal point, and no comma.</source>
        <translation>数字请用小数点，不要用逗号。</translation>
    </message>
    <message>
        <source>A value is missing.</source>
        <translation>缺少一个值。</translation>
    </message>
    <message>
        <source>A bracket or a quotation mark is not closed.</source>
        <translation>方括号或引号没有闭合。</translation>
    </message>
    <message>
        <source>A value is missing after this sign.</source>
        <translation>这个符号后面缺少一个值。</translation>
    </message>
    <message>
        <source>A sign or a closing bracket is missing.</source>
        <translation>缺少运算符或右括号。</translation>
    </message>
    <message>
        <source>This was not expected. Put a name with blanks in brackets, and text in quotes.</source>
        <translation>无法识别此处的内容。含空格的列名请放在方括号中，文本请加引号。</translation>
    </message>
    <message>
        <source>Databases differ in how they work on times and text, as in {formula}. Use Label new rows.</source>
        <translation>各数据库处理时间和文本的方式不同，无法导出 {formula}。请使用“预测新样本所属簇”。</translation>
    </message>
    <message>
        <source>No column of {other} has the name of one in {file}. Its columns are {names}.</source>
        <translation>{other} 与 {file} 没有同名的列。它的列是：{names}。</translation>
    </message>
    <message>
        <source>A picture cannot be stacked with other rows.</source>
        <translation>图片不能与其他数据合并。</translation>
    </message>
    <message>
        <source>Append {n} files</source>
        <translation>追加 {n} 个文件</translation>
    </message>
    <message>
        <source>Append {file}</source>
        <translation>追加 {file}</translation>
    </message>
    <message>
        <source>{n:,} rows; {m} {m:column does/columns do} not match</source>
        <translation>{n:,} 行；{m} 列未匹配</translation>
    </message>
    <message>
        <source>Write a rename as OLD=NEW, not “{text}”.</source>
        <translation>重命名应写作“旧名=新名”，而不是“{text}”。</translation>
    </message>
    <message>
        <source>Write a calculation as NAME=FORMULA, not “{text}”.</source>
        <translation>计算应写作“列名=公式”，而不是“{text}”。</translation>
    </message>
    <message>
        <source>Calculate {name}</source>
        <translation>计算 {name}</translation>
    </message>
    <message>
        <source>{formula}; {n:,} {n:gap/gaps}</source>
        <translation>{formula}；{n:,} 个缺失值</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>周</translation>
    </message>
    <message>
        <source>Year and month</source>
        <translation>年月</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>季度</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Keep {condition}</source>
        <translation>保留 {condition}</translation>
    </message>
    <message>
        <source>Leave out by hand</source>
        <translation>手动排除</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows}; {lost:,} left out</source>
        <translation>{n:,} 行；排除 {lost:,} 行</translation>
    </message>
    <message>
        <source>No row of {file} passes the filters.</source>
        <translation>{file} 中没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>No row has a value of {name} to group by.</source>
        <translation>{name} 没有任何值，无法分组。</translation>
    </message>
    <message>
        <source>Group by {names}, {across} across</source>
        <translation>按 {names} 分组，展开 {across}</translation>
    </message>
    <message>
        <source>Group by {names}</source>
        <translation>按 {names} 分组</translation>
    </message>
    <message>
        <source>{n:,} had no {name}</source>
        <translation>{n:,} 行缺少 {name}</translation>
    </message>
    <message>
        <source>{rows}; {held}</source>
        <translation>{rows}；{held}</translation>
    </message>
    <message>
        <source>{rows}; {lost}</source>
        <translation>{rows}；{lost}</translation>
    </message>
    <message>
        <source>Only one sum or mean can be spread across the top.</source>
        <translation>只能横向展开一个合计或均值。</translation>
    </message>
    <message>
        <source>{name} has {n:,} different values, which would make {cells:,} cells. The limits are {most:,} columns and {most_cells:,} cells.</source>
        <translation>{name} 有 {n:,} 个不同的值，会生成 {cells:,} 个单元格，而上限是 {most:,} 列、{most_cells:,} 个单元格。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A column of its own</source>
        <translation>作为新的一列</translation>
    </message>
    <message>
        <source>Under {file}: {names}</source>
        <translation>追加到 {file} 之后：{names}</translation>
    </message>
    <message>
        <source>These names are not in {file}. Which column is each?</source>
        <translation>{file} 中没有以下列名。它们分别对应哪一列？</translation>
    </message>
    <message>
        <source>{n:,} rows in all.</source>
        <translation>共 {n:,} 行。</translation>
    </message>
    <message>
        <source>Calculate a column</source>
        <translation>计算新列</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>新列</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Part of a date</source>
        <translation>提取日期</translation>
    </message>
    <message>
        <source>{n:,} {n:row/rows} would have a gap.</source>
        <translation>{n:,} 行的结果为缺失值。</translation>
    </message>
    <message>
        <source>From the first {n:,} rows. The rest are being worked out…</source>
        <translation>目前是前 {n:,} 行的结果，其余正在计算…</translation>
    </message>
    <message>
        <source>Each column of numbers becomes a row, and each row a column.</source>
        <translation>每个数值列变为一行，每行变为一列。</translation>
    </message>
    <message>
        <source>Such as [price] * [units]</source>
        <translation>如 [单价] * [数量]</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>+ Add a step</source>
        <translation>+ 添加步骤</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>删除此步骤</translation>
    </message>
</context>
</TS>
