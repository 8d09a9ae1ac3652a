#include "layout/flow.hpp"

#include <fmt/format.h>

#include <utility>

#include "layout/arrange.hpp"
#include "layout/frames.hpp"

namespace goblinpress {
namespace {

// Roughly how much there is to flow.
std::size_t matter_in(const Node& node) {
  constexpr std::size_t of_a_file = 1000;
  std::size_t matter = node.box->prose ? of_a_file : 0;
  if (node.box->kind == Box::Kind::text) ++matter;
  for (const Node& child : node.children) matter += 1 + matter_in(child);
  return matter;
}

// The fullest of the layers, and then the fullest of the column's boxes that share its height.
// Where there is none, the whole flows. A box that is repeated is no one place.
const Box* flowing_box(const Node& node) {
  const bool layers = node.box->kind == Box::Kind::layers;
  if (!layers && (node.box->kind != Box::Kind::column || node.box->columns > 1)) return node.box;
  const Node* fullest = nullptr;
  std::size_t most = 0;
  std::map<const Box*, int> uses;
  for (const Node& child : node.children) ++uses[child.box];
  for (const Node& child : node.children) {
    const bool may = uses[child.box] == 1 && (layers || child.height.share() > 0);
    if (const std::size_t matter = may ? matter_in(child) : 0; matter > most)
      std::tie(fullest, most) = std::pair(&child, matter);
  }
  if (fullest == nullptr) return node.box;
  return layers ? flowing_box(*fullest) : fullest->box;
}

struct Opening {
  Node* node = nullptr;
  Rect rect;
};

Opening opening_in(Node& node, const Rect& rect, const Box* box) {
  if (node.box == box) return {&node, rect};
  for (Node& child : node.children) {
    if (child.box == box && !child.width.fixed()) child.width = {Length::Unit::share, 1};
  }
  const std::vector<Rect> rects = arrange_children(node, node.box->pad.inside(rect), 0);
  for (std::size_t i = 0; i < rects.size(); ++i) {
    const Opening found = opening_in(node.children[i], rects[i], box);
    if (found.node != nullptr) return found;
  }
  return {};
}

Node bare(const Box& box) {
  Node node;
  node.box = &box;
  return node;
}

class PageFiller {
 public:
  PageFiller(const BindBody& bind_body, const Rect& room) : bind_body_(bind_body), room_(room) {}

  std::vector<Node> pages() && {
    Node outline = bind_body_(page_names(1, 1), [](const Box& box, const BindUsually& usual) {
      return box.kind == Box::Kind::text || box.prose ? bare(box) : usual();
    });
    flowing_ = flowing_box(outline);
    if (flowing_ == outline.box) return {bind_body_(page_names(1, 1), {})};
    bind_content();
    // The count of pages is known only afterwards, and may itself change the room on them.
    constexpr int most_tries = 4;
    int assumed = 1;
    std::vector<Node> roots = fill(assumed);
    for (int tries = 1; std::ssize(roots) != assumed; ++tries) {
      if (tries == most_tries)
        throw Error(flowing_->place, "the count of pages keeps changing the room on them",
                    "give the boxes that depend on `pages` the same height on every page");
      assumed = static_cast<int>(roots.size());
      roots = fill(assumed);
    }
    return roots;
  }

 private:
  void bind_content() {
    Record names = page_names(1, 1);
    bind_body_(names, [&](const Box& box, const BindUsually& usual) {
      if (&box != flowing_) return usual();
      const Record around = std::exchange(names, {});
      content_ = without_page_names(usual);
      names = around;
      return stand_in();
    });
  }

  static Node without_page_names(const BindUsually& usual) {
    try {
      return usual();
    } catch (Error& error) {
      Diagnostic& problem = error.diagnostic();
      if (problem.lacking == "page" || problem.lacking == "pages") {
        problem.hint =
            "only the boxes around the one that flows have it; give that one height = \"1fr\"";
      }
      throw;
    }
  }

  Node stand_in() const {
    Node node = bare(*flowing_);
    node.area = content_.area;
    node.style = content_.style;
    node.decoration = content_.decoration;
    return node;
  }

  std::vector<Node> fill(int assumed) const {
    std::vector<Node> roots;
    for (std::optional<Resume> rest = Resume{}; rest;) {
      const int page = static_cast<int>(roots.size()) + 1;
      if (page > most_pages_of_a_sheet) {
        throw Error(flowing_->place,
                    fmt::format("a sheet flows through at most {} pages", most_pages_of_a_sheet),
                    "give this box more room, or less to hold");
      }
      Node& root = roots.emplace_back(
          bind_body_(page_names(page, assumed), [&](const Box& box, const BindUsually& usual) {
            return &box == flowing_ ? stand_in() : usual();
          }));
      const auto [node, rect] = opening_in(root, room_, flowing_);
      if (node == nullptr || rect.empty())
        throw Error(flowing_->place,
                    fmt::format("the box that flows has no room on page {}", page));
      Frame frame = *frame_of(content_, *rest, {rect.width(), rect.height()});
      frame.node.width = node->width;
      frame.node.height = node->height;
      frame.node.area = node->area;
      frame.node.decoration = node->decoration;
      *node = std::move(frame.node);
      rest = std::move(frame.rest);
    }
    return roots;
  }

  const BindBody& bind_body_;
  Rect room_;
  const Box* flowing_ = nullptr;
  Node content_;
};

}  // namespace

Record page_names(int page, int pages) {
  return {{"page", page}, {"pages", pages}};
}

std::vector<Node> flowed(const BindBody& bind_body, const Rect& room) {
  return PageFiller(bind_body, room).pages();
}

}  // namespace goblinpress
