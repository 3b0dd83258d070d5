export const ColumnHeads = ({ headings }: { headings: readonly string[] }) => (
  <thead>
    <tr>
      {headings.map((heading, column) => (
        <th key={column} scope="col">
          {heading}
        </th>
      ))}
    </tr>
  </thead>
);
