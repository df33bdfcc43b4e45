package node

import (
	"errors"
	"net/url"
	"slices"
	"strings"
)

// IsURL reports whether text is an HTTP or WebSocket URL. go-ethereum takes anything else for the path of a socket.
func IsURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Host != "" && slices.Contains([]string{"http", "https", "ws", "wss"}, u.Scheme)
}

// Redact returns an error's text without any part of a URL that could be an access key. A node, a
// proxy or a resolver may have quoted any of them.
func Redact(address string, err error) string {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	text := err.Error()
	u, unparsed := url.Parse(address)
	if unparsed != nil {
		return "the URL is malformed"
	}
	var secrets []string
	hide := func(shortest int, parts string) {
		for part := range strings.FieldsFuncSeq(parts, func(r rune) bool { return strings.ContainsRune("/?&=.:", r) }) {
			if len(part) >= shortest {
				secrets = append(secrets, part)
			}
		}
	}
	password, _ := u.User.Password()
	query, _ := url.QueryUnescape(u.RawQuery)
	hide(4, u.User.String()+"/"+password)
	hide(6, strings.Join([]string{u.EscapedPath(), u.Path, u.RawQuery, query}, "/"))
	hide(10, u.Hostname())
	slices.SortFunc(secrets, func(a, b string) int { return len(b) - len(a) }) // one may be part of another
	for _, secret := range secrets {
		text = strings.ReplaceAll(text, secret, "…")
	}
	return strings.Join(strings.Fields(text), " ")
}
