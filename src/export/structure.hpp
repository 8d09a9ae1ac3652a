// What a page holds for a screen reader, in reading order. A document keeps every page's until it
// ends, so it is one flat list of small items.
#pragma once

#include <cstdint>

#include "page/page.hpp"

namespace goblinpress {

struct Structure {
  struct Item {
    // Content is a marked stretch of the page's stream, and those are numbered in order.
    enum class Kind : std::uint8_t { element, content, widget, link };
    Kind kind = Kind::element;
    std::uint8_t role = 0;
    bool described = false;
    int parent = -1;  // an earlier item, or the document

    std::string_view role_name() const;
  };
  std::vector<Item> items;
  std::vector<std::string> descriptions;  // of the items that have one, in order
};

// It supplies the elements that PDF wants and a display list may leave out: a list around items, a
// body inside each, and a table around rows.
class StructureBuilder {
 public:
  void open(const Tag& tag);
  // An element with nothing in it is dropped, unless it is a table's cell.
  void close();
  // These two return the number of the content that they add.
  int add_figure(const Tag& tag);
  // With no role, it goes on with the last paragraph, which takes in whatever has come between.
  int add_text(std::string_view role);
  void add_widget();
  // To the open element if that is a link, and otherwise as one that is read as its address.
  void add_link(const std::string& address);

  Structure finish() &&;

 private:
  using Kind = Structure::Item::Kind;
  struct Level {
    int element = -1;
    int supplied = -1;   // the element that was supplied for its latest child
    int paragraph = -1;  // its latest
    int taken = 0;       // the items before this one need not be taken into that paragraph
  };

  int add(Kind kind, int parent, std::string_view role = {});
  int add_element(std::string_view role, const std::string& description = {});
  int add_content(int parent);
  std::string_view role_of(int item) const;

  Structure made_;
  std::vector<Level> levels_{1};
  int contents_ = 0;
};

}  // namespace goblinpress
