"""sqlfluff's command line for `make lint`, less work that cannot change a finding. It is not for `fix`."""

import gc
from functools import cache

from sqlfluff.cli.commands import cli
from sqlfluff.core.parser import BaseSegment, RawSegment
from sqlfluff.core.parser.segments.base import PathStep
from sqlfluff.core.rules.crawlers import SegmentSeekerCrawler
from sqlfluff.utils.reflow import ReflowSequence
from sqlfluff.utils.reflow.config import ReflowConfig
from sqlfluff.utils.reflow.depthmap import DepthInfo, DepthMap, StackPosition


def lay_out_each_file_once():
    """Each layout rule would work out the same sequence from the same tree."""
    from_root, latest = ReflowSequence.from_root, {}

    def once(root, config):
        if latest.get("root") is not root:
            latest.update(root=root, sequence=from_root(root, config))
        return latest["sequence"]

    ReflowSequence.from_root = once


def describe_each_ancestor_once():
    """For every token, the layout would describe each of its ancestors and look up their settings."""
    look_up = ReflowConfig.get_block_config

    def descend(parent, above, found):
        hashes, types = (*above.stack_hashes, hash(parent)), (*above.stack_class_types, parent.class_types)
        hash_set = frozenset(hashes)
        for at, child in enumerate(parent.segments):
            position = StackPosition.from_path_step(PathStep(parent, at, len(parent.segments), parent._code_indices))
            depth = DepthInfo(len(hashes), hashes, hash_set, types, above.stack_positions | {hashes[-1]: position})
            if child.is_type("raw"):
                found.depth_info[child.uuid] = depth
            else:
                descend(child, depth, found)
        return found

    def block_config(config, types, depth_info=None):
        if depth_info or not isinstance(types, frozenset):
            return look_up(config, types, depth_info)
        known = vars(config).setdefault("known", {})
        return known.get(types) or known.setdefault(types, look_up(config, types))

    DepthMap.from_parent = lambda root: descend(root, DepthInfo(0, (), frozenset(), (), {}), DepthMap([]))
    ReflowConfig.get_block_config = block_config


def search_only_where_a_type_is():
    """Rules search the tree for types of segment, and would enter every child to ask."""
    crawl_everywhere = SegmentSeekerCrawler.crawl

    def has(segment, types):
        return segment.is_type(*types) or (segment.segments and not segment.descendant_type_set.isdisjoint(types))

    def crawl(crawler, context):
        if crawler.provide_raw_stack or has(context.segment, crawler.types):
            return crawl_everywhere(crawler, context)
        return ()

    SegmentSeekerCrawler.crawl = crawl
    BaseSegment.is_type = lambda segment, *types: not segment._class_types.isdisjoint(types)
    RawSegment.is_type = lambda segment, *types: not _types_of(type(segment), segment.instance_types).isdisjoint(types)


@cache
def _types_of(kind, instance_types):
    return kind._class_types.union(instance_types)


def search_each_segment_once():
    """Several rules analyse each select, and so repeat the same searches."""
    search = BaseSegment.recursive_crawl

    def once(segment, *types, recurse_into=True, no_recursive_seg_type=None, allow_self=True):
        if not segment.segments or segment.descendant_type_set.isdisjoint(types):
            return iter([segment] if allow_self and segment.is_type(*types) else [])
        known = vars(segment).setdefault("searches", {})
        # A copy of a segment shares its attributes.
        if (key := (id(segment), types, recurse_into, str(no_recursive_seg_type), allow_self)) not in known:
            options = {"recurse_into": recurse_into, "no_recursive_seg_type": no_recursive_seg_type}
            known[key] = list(search(segment, *types, **options, allow_self=allow_self))
        return iter(known[key])

    BaseSegment.recursive_crawl = once


if __name__ == "__main__":
    # At Python's default threshold, sqlfluff spends a quarter of its time collecting garbage.
    gc.set_threshold(200_000)
    lay_out_each_file_once()
    describe_each_ancestor_once()
    search_only_where_a_type_is()
    search_each_segment_once()
    cli()
