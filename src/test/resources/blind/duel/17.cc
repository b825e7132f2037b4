#include <bits/stdc++.h>
using namespace std;
bool g[2][300][300];
int tot[2];
int main()
{
	int n,q;
	cin>>n>>q;
	for(int i=1;i<=q;i++)
	{
		string s,op;
		getline(cin,s);
		istringstream in(s);
		int p=0,l,x,y;
		char d;
		in>>op>>p;
		if(op=="place")
		{
			in>>l>>x>>y>>d;
			int u=(d=='V'),v=1-u,f=1;
			for(int k=0;k<l&&f;k++)
			{
				int nx=x+u*k,ny=y+v*k;
				if(nx<0||ny<0||nx>n||ny>n||g[p-1][nx][ny]) f=0;
			}
			if(f) for(int k=0;k<l;k++) g[p-1][x+u*k][y+v*k]=1,tot[p-1]++;
			puts(f?"True":"False");
		}
		if(op=="attack")
		{
			in>>x>>y;
			if(!g[2-p][x][y]) puts("Miss");
			else
			{
				g[2-p][x][y]=0;
				if(--tot[2-p]) puts("Hit");
				else printf("Player %d wins!\n",p);
			}
		}
	}
	return 0;
}
