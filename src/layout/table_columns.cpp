#include "layout/table_columns.hpp"

#include <algorithm>
#include <numeric>

#include "base/budget.hpp"
#include "layout/measure.hpp"

namespace goblinpress {

void share_table_columns(std::vector<Node>& rows) {
  if (rows.empty()) return;
  std::vector<TableColumn> columns(rows.front().children.size());
  for (const Node& row : rows) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const Node& cell = row.children[i];
      const double pad = cell.box->pad.left + cell.box->pad.right + tolerance;
      TableColumn& column = columns[i];
      column.least = std::max(column.least, cell.paragraph->longest_word() * cell.style.size + pad);
      column.most = std::max({column.most, natural_width(cell, 0) + tolerance, column.least});
      column.squeezed = std::max(column.squeezed, natural_width(cell, 1) + tolerance);
    }
  }
  const auto shared = std::make_shared<const std::vector<TableColumn>>(std::move(columns));
  for (Node& row : rows) row.table = shared;
}

std::vector<double> table_widths(const std::vector<TableColumn>& columns, double width,
                                 double squeeze) {
  constexpr int halvings = 16;
  Budget::spend_steps(columns.size());
  std::vector<double> widths(columns.size());
  // A column with four times the words gets twice the width, and twice the lines.
  const auto total_at = [&](double level) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const auto& [least, most, squeezed] = columns[i];
      const double wanted = std::max(std::lerp(most, squeezed, squeeze), least);
      widths[i] = std::clamp(level * std::sqrt(wanted), least, wanted);
    }
    return std::accumulate(widths.begin(), widths.end(), 0.0);
  };
  double low = 0;
  double high = width;
  for (int i = 0; i < halvings; ++i) {
    const double middle = (low + high) / 2;
    (total_at(middle) > width ? high : low) = middle;
  }
  const double total = total_at(low);
  for (double& each : widths) each *= std::max(width, 0.0) / total;
  return widths;
}

}  // namespace goblinpress
