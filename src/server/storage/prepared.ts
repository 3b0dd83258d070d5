import type { CompiledQuery, DialectAdapter, QueryResult } from 'kysely';
import type { Sql } from './schema.ts';

/** No stored text begins so, since PostgreSQL cannot hold it. */
const MARK = '\0';
const PLACEHOLDERS = new Proxy({}, { get: (_none, name: string) => MARK + name });

/**
 * For the queries of every move, which take longer to build than to run. `compile` is called once for each database,
 * with placeholders, so it may only hand its values on.
 */
export function prepared<Values extends { [Name in keyof Values]: string | number | null }, Row>(
  compile: (sql: Sql, values: Values) => CompiledQuery<Row>,
): (sql: Sql, values: Values) => Promise<QueryResult<Row>> {
  const compiled = new WeakMap<DialectAdapter, CompiledQuery<Row>>();
  return (sql, values) => {
    const { adapter } = sql.getExecutor();
    let template = compiled.get(adapter);
    if (!template) compiled.set(adapter, (template = compile(sql, PLACEHOLDERS as Values)));
    const parameters = template.parameters.map((each) =>
      typeof each === 'string' && each.startsWith(MARK) ? values[each.slice(MARK.length) as keyof Values] : each,
    );
    return sql.executeQuery({ sql: template.sql, query: template.query, queryId: template.queryId, parameters });
  };
}
