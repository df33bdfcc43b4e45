package api_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/tachiai-go/keeper/api"
	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/referee"
)

// A keeper inside an app's own tests.
func Example() {
	ref, err := referee.New(context.Background(), referee.Config{Key: attest.NewKey()})
	if err == nil {
		err = ref.Start()
	}
	if err != nil {
		log.Fatal(err)
	}
	defer ref.Close()
	server := httptest.NewServer(api.New(ref, api.Config{Region: "test"}))
	defer server.Close()

	answer, err := http.Get(server.URL + "/readyz")
	if err != nil {
		log.Fatal(err)
	}
	defer answer.Body.Close()
	fmt.Println(answer.Status)
	// Output: 200 OK
}
