package yamlfile

import (
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// converter turns the YAML library's syntax tree into Nodes.
type converter struct {
	file     string
	lines    []string
	anchors  map[string]anchor
	values   int
	problems []Problem
	// abandoned is set once the Nodes no longer say what the author meant.
	abandoned bool
}

func newConverter(file, text string) *converter {
	return &converter{file: file, lines: strings.Split(text, "\n"), anchors: map[string]anchor{}}
}

// Convert returns a part of the YAML library's syntax tree as a Node, for a
// file that Parse is too strict for. Only what aliases repeat counts towards MaxValues.
func Convert(file, text string, tree ast.Node) (*Node, []Problem) {
	c := newConverter(file, text)
	c.values = -len(text) // a value takes at least a byte
	node := c.convert(tree, 0)
	return node, c.problems
}

type anchor struct {
	node   *Node
	values int
}

func (c *converter) abandon(p Problem) *Node {
	if !c.abandoned {
		c.problems, c.abandoned = append(c.problems, p), true
	}
	return &Node{At: p.At}
}

func (c *converter) convert(node ast.Node, depth int) *Node {
	if node == nil || c.abandoned {
		return &Node{At: Start(c.file)}
	}
	at := positionOf(c.file, node.GetToken())
	if depth > MaxDepth {
		return c.abandon(*tooDeep(at))
	}
	if c.values++; c.values > MaxValues {
		return c.abandon(*tooMany(at))
	}
	switch n := node.(type) {
	case *ast.NullNode, *ast.CommentGroupNode:
		return &Node{At: at}
	case *ast.StringNode:
		return inline(at, n)
	case *ast.LiteralNode:
		return c.block(at, n)
	case *ast.SequenceNode:
		list := &Node{Kind: List, At: at}
		for _, item := range n.Values {
			list.Items = append(list.Items, c.convert(item, depth+1))
		}
		return list
	case *ast.MappingNode:
		return c.mapping(at, n.Values, depth)
	case *ast.MappingValueNode:
		return c.mapping(at, []*ast.MappingValueNode{n}, depth)
	case *ast.MappingKeyNode:
		return c.convert(n.Value, depth)
	case *ast.TagNode:
		if tag := n.Start.Value; len(tag) < 2 || tag[:2] != "!!" {
			return c.abandon(problemf(at, "%s is read as a YAML tag; put quotes around text that starts with !", Quote(tag)))
		}
		return c.convert(n.Value, depth)
	case *ast.AnchorNode:
		before := c.values
		value := c.convert(n.Value, depth)
		c.anchors[n.Name.GetToken().Value] = anchor{value, c.values - before}
		return value
	case *ast.AliasNode:
		return c.alias(at, n.Value.GetToken().Value)
	default:
		return &Node{Kind: Scalar, At: at, Text: node.GetToken().Value}
	}
}

func inline(at Position, n *ast.StringNode) *Node {
	written := strings.TrimSpace(n.Token.Origin)
	node := &Node{Kind: Scalar, At: at, Text: n.Value, Folded: strings.Contains(written, "\n")}
	if !node.Folded && strings.Contains(written, n.Value) {
		node.textAt = at
		if n.Token.Type == token.SingleQuoteType || n.Token.Type == token.DoubleQuoteType {
			node.textAt.Column++
		}
	}
	return node
}

// block reads the text under a | or a >, which is at at.
func (c *converter) block(at Position, n *ast.LiteralNode) *Node {
	node := &Node{Kind: Scalar, At: at, Text: n.Value.Value}
	indent := 0
	for i, line := range strings.Split(node.Text, "\n") {
		if line = strings.TrimRight(line, " \t"); line == "" || at.Line+i >= len(c.lines) {
			continue
		}
		margin, same := strings.CutSuffix(strings.TrimRight(c.lines[at.Line+i], " \t"), line)
		if !same {
			node.Folded = strings.HasPrefix(n.Start.Value, ">")
			return node
		}
		indent = len(margin)
	}
	node.textAt = Position{at.File, at.Line + 1, indent + 1}
	return node
}

// alias cannot make a cycle, because an anchor is known only once it is whole.
func (c *converter) alias(at Position, name string) *Node {
	target, ok := c.anchors[name]
	if !ok {
		return c.abandon(problemf(at, "the alias %s has no anchor before it; put quotes around text that starts with *", Quote("*"+name)))
	}
	if c.values += target.values; c.values > MaxValues {
		return c.abandon(*tooMany(at))
	}
	return target.node
}

func (c *converter) mapping(at Position, pairs []*ast.MappingValueNode, depth int) *Node {
	mapping := &Node{Kind: Mapping, At: at}
	seen := map[string]Position{}
	var inherited []*Node
	for i, pair := range pairs {
		key := c.convert(pair.Key, depth+1)
		c.values-- // a key is not a value
		value := c.convert(pair.Value, depth+1)
		if i == 0 {
			mapping.At = key.At
		}
		if value.Kind == Null {
			value = &Node{At: key.At}
		}
		switch first, repeated := seen[key.Text]; {
		case pair.Key.IsMergeKey() && value.Kind == List:
			inherited = append(inherited, value.Items...)
		case pair.Key.IsMergeKey():
			inherited = append(inherited, value)
		case key.Kind != Scalar:
			c.abandon(Problem{key.At, "a key must be a plain word"})
		case repeated:
			c.problems = append(c.problems, problemf(key.At, "the key %s is already on line %d; keep one of them", Quote(key.Text), first.Line))
		default:
			seen[key.Text] = key.At
			mapping.Entries = append(mapping.Entries, Entry{key.Text, key.At, value})
		}
	}
	for _, source := range inherited {
		if source.Kind != Mapping {
			c.abandon(Problem{source.At, "<< can only merge keys and their values"})
		}
		for _, entry := range source.Entries {
			if _, written := seen[entry.Key]; !written {
				seen[entry.Key] = entry.At
				mapping.Entries = append(mapping.Entries, entry)
			}
		}
	}
	return mapping
}
