// The pages' structures as a PDF's structure tree and parent tree.
#pragma once

#include "export/haru_objects.hpp"
#include "export/structure.hpp"

namespace goblinpress {

class StructureTree {
 public:
  using Object = HaruObjects::Object;

  explicit StructureTree(HaruObjects& pdf);

  // The annotations are in the order of the structure's items.
  void add(Structure structure, Object page, const std::vector<Object>& widgets,
           const std::vector<Object>& links);
  void write(PdfFile& file) const;

 private:
  struct TaggedPage {
    Structure structure;
    int number = 0;  // of its object, as for the annotations
    std::vector<int> annotations;
    int key = 0;  // in the parent tree. Its annotations have the next ones
  };
  // What the pages add to, as they are written.
  struct Top {
    int document = 0;
    std::string kids;
    std::string parents;
  };

  static void write_page(PdfFile& file, const TaggedPage& page, Top& top);

  HaruObjects& pdf_;
  Object root_;
  std::vector<TaggedPage> pages_;
  int next_key_ = 0;
};

}  // namespace goblinpress
