package bigcount.jobs;

/** A job on the tables a.tsv and b.tsv, with a script that gives its answer by other means. */
enum TableJob {
  GROUP(
      "group --by key --count --sum n --min n --max n --median n --distinct n a.tsv",
      """
      printf 'key\\tcount\\tsum(n)\\tmin(n)\\tmax(n)\\tmedian(n)\\tdistinct(n)\\n'
      sed 1d a.tsv | sort -k1,1 -k2,2n | awk -v OFS='\\t' '
        function row() {
          print key, count, sum, n[1], n[count], (n[int((count + 1) / 2)] + n[int(count / 2) + 1]) / 2, distinct
        }
        $1 != key { if (count) row(); key = $1; count = sum = distinct = 0 }
        { n[++count] = $2; sum += $2; distinct += count == 1 || n[count - 1] != $2 }
        END { row() }'
      """),
  DESCRIBE(
      "describe a.tsv",
      """
      describe() {
        sed 1d a.tsv | cut -f "$1" | sort $4 | uniq -c | awk -v OFS='\\t' -v "name=$2" -v "type=$3" '
          NR == 1 { least = $2 }
          $1 > most { most = $1; top = $2 }
          { count += $1; greatest = $2 }
          END { print name, type, count, 0, NR, least, greatest, top, most }'
      }
      printf 'field\\ttype\\tfilled\\tmissing\\tdistinct\\tmin\\tmax\\ttop\\ttop_count\\n'
      describe 1 key text; describe 2 n integer -n
      """),
  JOIN(
      "join -f key a.tsv b.tsv",
      "awk -v OFS='\\t' 'NR == FNR { m[$1] = $2; next } { print $0, m[$1] }' b.tsv a.tsv"),
  COMPARE(
      "compare -f key a.tsv b.tsv",
      """
      counts() { sed 1d "$1" | cut -f 1 | sort | uniq -c; }
      join -j 2 -a 2 -e 0 -o 1.1,2.1,0 <(counts a.tsv) <(counts b.tsv) |
        awk -v OFS='\\t' '{ change = $2 - $1; print change < 0 ? -change : change, change, $1, $2, $3 }' |
        sort -s -k1,1nr | cut -f 2-
      """);

  final String arguments;
  final String oracle;

  TableJob(String arguments, String oracle) {
    this.arguments = arguments;
    this.oracle = oracle;
  }

  /**
   * A script that writes both tables. The second has each key once. The first goes through the same
   * keys, and starts again if it has more rows.
   */
  static String writeTables(int rows, int keys) {
    return """
        table() {
          printf 'key\\t%%s\\n' "$1"
          awk "BEGIN { for (row = 0; row < $2; row++) print 1000000000 + row %% %2$d }" | rev |
            awk '{ print "customer-" $1 "\\t" int(sqrt(NR * 7919 %% 10007)) }'
        }
        table n %1$d >a.tsv; table m %2$d >b.tsv
        """
        .formatted(rows, keys);
  }
}
