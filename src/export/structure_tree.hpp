// The pages' structures as a PDF's structure tree and parent tree.
#pragma once

#include "export/haru_objects.hpp"
#include "export/structure.hpp"

namespace goblinpress {

class StructureTree {
 public:
  using Object = HaruObjects::Object;

  explicit StructureTree(HaruObjects& pdf);

  // The annotations are in the order of the structure's items. The page's tags go out at once.
  void add(const Structure& structure, Object page, const std::vector<Object>& widgets,
           const std::vector<Object>& links);
  void finish();

 private:
  struct TaggedPage {
    int number = 0;  // of its object, as for the annotations
    std::vector<int> annotations;
    int key = 0;  // in the parent tree. Its annotations have the next ones
  };

  void write_page(const Structure& structure, const TaggedPage& page);

  HaruObjects& pdf_;
  PdfFile& file_;
  Object root_;
  int document_;  // the element over all pages
  std::string kids_;
  std::string parents_;
  int next_key_ = 0;
};

}  // namespace goblinpress
